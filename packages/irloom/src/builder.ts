export * from "ir-builder";
