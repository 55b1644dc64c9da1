/** The kinds of token. The comments say which field of the lexer holds a token's value. */
export enum Token {
  End,
  /** A character that starts no token. Whatever expected something else reports it. */
  Invalid,
  Equal,
  Comma,
  Star,
  Bar,
  Colon,
  Exclaim,
  Hash,
  Ellipsis,
  LeftParen,
  RightParen,
  LeftBracket,
  RightBracket,
  LeftBrace,
  RightBrace,
  Less,
  Greater,
  /** A keyword, a type such as `i32` or any other bare word: `word` and `atom`. */
  Word,
  /** `name:` or `"name":`: `atom`. */
  Label,
  /** `12:`: `id`. */
  LabelId,
  /** `%name`: `atom`. */
  LocalName,
  /** `%12`: `id`. */
  LocalId,
  /** `@name`: `atom`. */
  GlobalName,
  /** `@12`: `id`. */
  GlobalId,
  /** `$name`: `atom`. */
  ComdatName,
  /** `!name`: `atom`. `!12`, `!{` and `!"` are `Exclaim` and another token. */
  MetadataName,
  /** `#12`: `id`. */
  AttributeGroupId,
  /** `^12`: `id`. */
  SummaryId,
  /** `integer` and `isSigned`. */
  Integer,
  /** `tokenText()`. */
  Float,
  /** `stringText()` or `stringBytes()`. */
  String,
}
