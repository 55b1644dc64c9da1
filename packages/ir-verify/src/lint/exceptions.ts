import { type Instruction, type IRFunction, Opcode } from "ir-core";
import { stripPointer } from "ir-core/internal";
import { error, type LintedFunction, once, type Verdict, warning } from "./linter";
import { mayBeOptimized } from "./origin";

/** The personalities that LLVM compiles with `catchswitch` and `cleanuppad`. It takes any other for landing pads. */
const FUNCLET_PERSONALITY =
  /^#?(__CxxFrameHandler3|__C_specific_handler|_except_handler[34]|ProcessCLRException|__gxx_wasm_personality_v0)$/;

/** The personalities that are known to work with landing pads. Of one that the user wrote, nothing is certain. */
const LANDING_PAD_PERSONALITY = /^#?(__(gxx|gcc|objc|xlcxx|zos_cxx)_personality_\w+|(__gnat|rust)_eh_personality)$/;

/** A pad must be of the kind that the function's personality works with. */
export function padFault(pad: Instruction, body: LintedFunction): Verdict {
  const { fn } = body;
  if (fn.personality === undefined) return undefined;
  const personality = stripPointer(fn.personality);
  const wantsFunclets = FUNCLET_PERSONALITY.test(personality.name);
  if (wantsFunclets !== (pad.opcode === Opcode.LandingPad)) return undefined;
  const [has, wanted] = wantsFunclets ? ["landing pads", "funclet pads"] : ["funclet pads", "landing pads"];
  const fault = wantsFunclets || LANDING_PAD_PERSONALITY.test(personality.name) ? error : warning;
  return once(
    fault(
      `${body.name(fn)} has ${has}, but its personality ${body.name(personality)} works with ${wanted}`,
      wantsFunclets
        ? "use `catchswitch` and `cleanuppad`, or a personality for landing pads such as `__gxx_personality_v0`"
        : "use `landingpad`, or a personality for funclets such as `__CxxFrameHandler3` or `__gxx_wasm_personality_v0`",
    ),
  );
}

/** The routines of C++'s run-time libraries that always throw. */
const THROWING = new Set(["__cxa_throw", "__cxa_rethrow", "_CxxThrowException"]);

/** For a plain call of `callee`, whose exception would leave the function. */
export function throwFault(callee: IRFunction | undefined, body: LintedFunction): Verdict {
  const { fn } = body;
  return (
    callee !== undefined &&
    THROWING.has(callee.name) &&
    fn.attributes.fn.has("nounwind") &&
    !mayBeOptimized(fn) &&
    once(
      warning(
        `${body.name(fn)} is nounwind but throws, and the optimiser removes its callers' handlers`,
        "remove the attribute, or catch the exception in the function",
      ),
    )
  );
}
