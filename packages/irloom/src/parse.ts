export * from "ir-parse";
