// The one reader of target triples. It takes short forms such as `x86_64-linux-gnu` and `wasm32`, as clang does.

/** The format of a target's object files. */
export type ObjectFormat = "elf" | "macho" | "coff" | "wasm" | "xcoff" | "goff" | "spirv";

/** What a triple says. Each part has one spelling and no version, and is `""` if it is left out or unknown. */
export interface Triple {
  /** Such as `x86_64`, `x86`, `aarch64`, `arm` (Thumb too), `ppc64le` or `wasm32`. An unknown one is as written. */
  readonly arch: string;
  /** The architecture as written, such as `armv7a` or `arm64e`. */
  readonly archName: string;
  readonly vendor: string;
  /** Such as `linux`, `darwin`, `macosx`, `ios`, `windows` (MinGW and Cygwin too) or `wasi`. */
  readonly os: string;
  /** Such as `gnu`, `gnueabihf`, `gnux32`, `musl`, `android`, `msvc` or `cygnus`. */
  readonly environment: string;
  readonly objectFormat: ObjectFormat;
  /** Whether the system is one of Apple's. */
  readonly isDarwin: boolean;
  /** The triple with its parts in their places, and with Windows spelt as LLVM spells it. */
  readonly normalized: string;
}

const ARCH_SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^(amd64|x86_64h)$/, "x86_64"],
  [/^i[3-9]86$/, "x86"],
  [/^arm64(e|ec)?$/, "aarch64"],
  [/^arm64_32$/, "aarch64_32"],
  [/^(arm|thumb)(eb(v[\w.]+)?|v[\w.]+eb)$/, "armeb"],
  [/^(arm|thumb)(v[\w.]+)?$/, "arm"],
  [/^(powerpc|ppc32)$/, "ppc"],
  [/^(powerpcle|ppc32le)$/, "ppcle"],
  [/^powerpc64$/, "ppc64"],
  [/^powerpc64le$/, "ppc64le"],
  [/^systemz$/, "s390x"],
  [/^sparc64$/, "sparcv9"],
  [/^bpf(_le)?$/, "bpfel"],
  [/^bpf_be$/, "bpfeb"],
];

const DARWIN_SYSTEMS = ["darwin", "macos", "ios", "tvos", "watchos", "xros", "visionos", "bridgeos", "driverkit"];
// prettier-ignore
const SYSTEMS = [
  ...DARWIN_SYSTEMS, "linux", "windows", "win32", "mingw", "cygwin", "msys", "uefi", "wasi", "emscripten", "freebsd",
  "kfreebsd", "netbsd", "openbsd", "dragonfly", "solaris", "fuchsia", "haiku", "hurd", "rtems", "aix", "zos", "lv2",
  "ps4", "ps5", "elfiamcu", "cuda", "nvcl", "amdhsa", "amdpal", "mesa3d", "vulkan", "hermit", "serenity", "liteos",
];
const SYSTEM_SPELLINGS: Readonly<Record<string, string>> = { macos: "macosx", visionos: "xros" };
/** The names of Windows, each with the environment that it stands for. */
const WINDOWS_ENVIRONMENTS: Readonly<Record<string, string | undefined>> = {
  windows: "msvc",
  win32: "msvc",
  mingw: "gnu",
  cygwin: "cygnus",
  msys: "cygnus",
};

const ENVIRONMENT = /^(eabi|gnu|musl|android|msvc|itanium|cygnus|coreclr|simulator|macabi|ohos|llvm)/;
const FORMAT = /(xcoff|coff|goff|elf|macho|wasm|spirv)$/;

/** Reads any text as a triple. It never throws. */
export function parseTriple(text: string): Triple {
  const [archName, ...rest] = text.split("-");
  const [vendor = "", system = "", ...last] = inTheirPlaces(rest);
  const name = systemNamed(system) ?? "";
  const implied = WINDOWS_ENVIRONMENTS[name];
  const osName = implied === undefined ? system : "windows";
  const environmentName = implied === undefined || (implied === "msvc" && last.length > 0) ? last.join("-") : implied;
  const arch = ARCH_SPELLINGS.find(([spellings]) => spellings.test(archName))?.[1] ?? archName;
  const os = implied === undefined ? (SYSTEM_SPELLINGS[name] ?? name) : "windows";
  const isDarwin = DARWIN_SYSTEMS.includes(name);
  return {
    arch,
    archName,
    vendor: vendor === "unknown" ? "" : vendor,
    os,
    environment: environmentNamed(environmentName),
    objectFormat: (FORMAT.exec(environmentName)?.[1] as ObjectFormat | undefined) ?? defaultFormat(arch, os, isDarwin),
    isDarwin,
    normalized: [archName, vendor, osName, environmentName].filter((part) => part !== "").join("-"),
  };
}

/** The parts after the architecture, with `unknown` for a vendor or system that was left out before another part. */
function inTheirPlaces(parts: readonly string[]): readonly string[] {
  const [first = "", second = ""] = parts;
  if (first === "none" ? systemNamed(second) === undefined : systemNamed(first) !== undefined) {
    return ["unknown", ...parts];
  }
  if (isLastPart(first)) return ["unknown", "unknown", ...parts];
  return isLastPart(second) ? [first, "unknown", ...parts.slice(1)] : parts;
}

function isLastPart(part: string): boolean {
  return ENVIRONMENT.test(part) || FORMAT.exec(part)?.index === 0;
}

function systemNamed(part: string): string | undefined {
  return SYSTEMS.find((system) => part.startsWith(system));
}

function environmentNamed(part: string): string {
  const [name] = part.split("-");
  if (!ENVIRONMENT.test(name)) return "";
  // The digits that end `gnux32` and `gnuabi64` are no version.
  return /^(gnu|musl)/.test(name) ? name : name.replace(/[\d.]+$/, "");
}

function defaultFormat(arch: string, os: string, isDarwin: boolean): ObjectFormat {
  if (arch.startsWith("wasm")) return "wasm";
  if (arch.startsWith("spirv")) return "spirv";
  if (os === "aix" && arch.startsWith("ppc")) return "xcoff";
  if (os === "zos" && arch === "s390x") return "goff";
  const isDesktop = /^(x86|arm$|aarch64(_32)?$)/.test(arch);
  if (isDarwin && (isDesktop || /^ppc(64)?$/.test(arch))) return "macho";
  return (os === "windows" || os === "uefi") && (isDesktop || arch === "mipsel") ? "coff" : "elf";
}
