// A TypeScript before 5.4 gets this file in place of irloom's types, and its error shows this file's name.
// It could not read the real ones, and with `skipLibCheck` would silently accept adding an i32 to an i64.
