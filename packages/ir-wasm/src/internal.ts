export * from "./prepare/index";
