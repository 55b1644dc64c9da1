import { byteType, Module } from "irloom";
import { table } from "./samples";

export const bytes = table(() => ({ m: new Module() }), {
  const: () => byteType(8).const(7),
});
