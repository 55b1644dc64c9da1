;; valid
declare void @g()
define void @f() personality ptr @g {
  invoke void @g() to label %exit unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %outer
handler:
  %catch = catchpad within %switch [ptr null]
  invoke void @g() ["funclet"(token %catch)] to label %caught unwind label %inner
caught:
  catchret from %catch to label %exit
inner:
  %nested = cleanuppad within %catch []
  invoke void @g() ["funclet"(token %nested)] to label %cleaned unwind label %outer
cleaned:
  cleanupret from %nested unwind label %outer
outer:
  %last = cleanuppad within none []
  call void @g() ["funclet"(token %last)]
  cleanupret from %last unwind to caller
exit:
  ret void
}
;; valid
declare void @__CxxFrameHandler3()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @f() to label %exit unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %catch = catchpad within %switch []
  call void @llvm.objc.release(ptr null) ["funclet"(token %catch)]
  catchret from %catch to label %exit
exit:
  call void @llvm.objc.release(ptr null)
  ret void
}
;; Missing funclet token on intrinsic call
declare void @__CxxFrameHandler3()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @f() to label %exit unwind label %pad
pad:
  %cleanup = cleanuppad within none []
  br label %exit
exit:
  call void @llvm.objc.release(ptr null)
  unreachable
}
;; The unwind destination does not have an exception handling instruction!
define void @f() personality ptr @f {
  invoke void @f() to label %exit unwind label %exit
exit:
  ret void
}
;; LandingPadInst needs at least one clause or to be a cleanup.
define void @f() personality ptr @f {
  ret void
pad:
  %e = landingpad i32
  ret void
}
;; LandingPadInst needs to be in a function with a personality.
define void @f() {
  ret void
pad:
  %e = landingpad i32 cleanup
  ret void
}
;; LandingPadInst not the first non-PHI instruction in the block.
define void @f() personality ptr @f {
  ret void
pad:
  call void @f()
  %e = landingpad i32 cleanup
  ret void
}
;; Block containing LandingPadInst must be jumped to only by the unwind edge of an invoke.
define void @f() personality ptr @f {
  br label %pad
pad:
  %e = landingpad i32 cleanup
  ret void
}
;; EH pad cannot be in entry block.
define void @f() personality ptr @f {
  %c = cleanuppad within none []
  ret void
}
;; The resume instruction should have a consistent result type inside a function.
define void @f() personality ptr @f {
  ret void
pad:
  %e = landingpad i32 cleanup
  resume i8 0
}
;; Catch operand does not have pointer type!
define void @f() personality ptr @f {
  ret void
pad:
  %e = landingpad i32 catch i32 0
  ret void
}
;; Filter operand is not an array of constants!
define void @f() personality ptr @f {
  ret void
pad:
  %e = landingpad i32 filter [1 x i8] c"a"
  ret void
}
;; EH pad must be jumped to via an unwind edge
define void @f() personality ptr @f {
  br label %pad
pad:
  %c = cleanuppad within none []
  unreachable
}
;; CleanupReturnInst must unwind to an EH block which is not a landingpad.
define void @f() personality ptr @f {
  ret void
pad:
  %c = cleanuppad within none []
  cleanupret from %c unwind label %exit
exit:
  ret void
}
;; Bogus funclet pad use
define void @f() personality ptr @f {
  ret void
pad:
  %c = cleanuppad within none []
  %frozen = freeze token %c
  unreachable
}
;; Unwind edges out of a funclet pad must have the same unwind dest
define void @f() personality ptr @f {
  ret void
outer:
  %a = cleanuppad within none []
  invoke void @f() ["funclet"(token %a)] to label %done unwind label %inner
done:
  cleanupret from %a unwind to caller
inner:
  %b = cleanuppad within %a []
  cleanupret from %b unwind label %other
other:
  %c = cleanuppad within none []
  unreachable
}
;; EH pads can't handle each other's exceptions
define void @f() personality ptr @f {
  ret void
left:
  %a = cleanuppad within none []
  cleanupret from %a unwind label %right
right:
  %b = cleanuppad within none []
  cleanupret from %b unwind label %left
}
;; FuncletPadInst must not be nested within itself
define void @f() personality ptr @f {
  ret void
left:
  %a = cleanuppad within %b []
  unreachable
right:
  %b = cleanuppad within %a []
  unreachable
}
