export {
  constAdd,
  type ConstantCastOpcode,
  constCast,
  constExtractElement,
  constGEP,
  type ConstGEPOptions,
  constInsertElement,
  constShuffleVector,
  constSub,
  constXor,
} from "./constructors";
