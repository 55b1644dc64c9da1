import { Command, CommanderError } from "commander";
import { IRError } from "ir-core";
import { reasonOf } from "ir-run/internal";
import { version } from "../../../../package.json";
import { addCheckCommands } from "./check-commands";
import { colorsFor, setColorChoice } from "./colors";
import { addDoctorCommand } from "./doctor";
import { addLinkCommand } from "./link-command";
import { addTextCommands } from "./text-commands";
import { addToolchainCommands } from "./toolchain-commands";
import { describeError, UsageError } from "./messages";

const EXIT_FAILURE = 1;
const EXIT_USAGE = 2;

function createProgram(): Command {
  const program = new Command("irloom")
    .description("Read, check, draw, compile and run LLVM IR.")
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError("(add --help for usage)");
  addTextCommands(program);
  addCheckCommands(program);
  addLinkCommand(program);
  addToolchainCommands(program);
  addDoctorCommand(program);
  for (const command of program.commands) {
    command
      .option("--color", "colour the output even if it is not a terminal")
      .option("--no-color", "never colour the output")
      .hook("preAction", () => setColorChoice(command.opts<{ color?: boolean }>().color));
  }
  return program;
}

/** A reader that stops early, as `head` does, has all that it wants. The exit code stays what the work made it. */
function surviveClosedPipes(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") report(new IRError(`cannot write to standard output: ${reasonOf(error)}`));
    process.exit();
  });
}

function report(error: IRError): void {
  process.exitCode = error instanceof UsageError ? EXIT_USAGE : EXIT_FAILURE;
  process.stderr.write(describeError(error, colorsFor(process.stderr)));
}

/** Runs the command line. Only a fault of irloom itself escapes, with its stack trace. */
export async function main(args: string[]): Promise<void> {
  surviveClosedPipes();
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    else if (error instanceof IRError) report(error);
    else throw error;
  }
}
