export * from "ir-run";
