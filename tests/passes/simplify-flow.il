;=== a known branch; a joined block inherits no line
%file = OpString "a.comp"
define u32 %f(u32 %x) {
%entry:
  OpLine %file, 1, 1
  OpSelectionMerge %join, None
  OpBranchConditional true, %then, %else
%then:
  %a = OpIAdd u32 %x, 1
  OpBranch %join
%else:
  OpReturnValue 0
%join:
  %b = OpPhi u32 [%a, %then]
  OpReturnValue %b
}
;--- becomes
%file = OpString "a.comp"
define u32 %f(u32 %x) {
%entry:
  OpLine %file, 1, 1
  OpNoLine
  %a = OpIAdd u32 %x, 1
  %b = OpCopyObject u32 %a
  OpReturnValue %b
}
;=== a selection that only chooses
define u32 %f(bool %c) {
%entry:
  OpSelectionMerge %join, None
  OpBranchConditional %c, %join, %else
%else:
  OpBranch %join
%join:
  %a = OpPhi u32 [2, %else], [1, %entry]
  OpReturnValue %a
}
;--- becomes
define u32 %f(bool %c) {
%entry:
  %a = OpSelect u32 %c, 1, 2
  OpReturnValue %a
}
;=== a nested break needs its switch
define void %f(bool %c) {
%entry:
  OpSelectionMerge %end, None
  OpSwitch 7, %end, 7, %seven
%seven:
  OpSelectionMerge %never, None
  OpBranchConditional %c, %leave, %stop
%leave:
  OpBranch %end
%stop:
  OpKill
%never:
  OpUnreachable
%end:
  OpReturn
}
;--- becomes
define void %f(bool %c) {
%entry:
  OpSelectionMerge %end, None
  OpSwitch 7, %seven
%seven:
  OpSelectionMerge %never, None
  OpBranchConditional %c, %leave, %stop
%leave:
  OpBranch %end
%stop:
  OpKill
%never:
  OpUnreachable
%end:
  OpReturn
}
;=== a loop keeps its back edge
define u32 %f() {
%entry:
  OpBranch %loop
%loop:
  %i = OpPhi u32 [0, %entry], [%j, %next]
  OpLoopMerge %end, %next, None
  OpBranchConditional false, %next, %end
%next:
  %j = OpIAdd u32 %i, 1
  OpBranch %loop
%end:
  OpReturnValue %i
}
;--- becomes
define u32 %f() {
%entry:
  OpBranch %loop
%loop:
  %i = OpPhi u32 [0, %entry], [%i, %next]
  OpLoopMerge %end, %next, None
  OpBranch %end
%next:
  OpBranch %loop
%end:
  OpReturnValue %i
}
