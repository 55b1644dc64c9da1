export * from "ir-verify";
