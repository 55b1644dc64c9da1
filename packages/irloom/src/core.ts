export * from "ir-core";
