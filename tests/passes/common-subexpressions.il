;=== only a value that dominates, with the same decorations, and no load that could change
%in = OpVariable ptr<Input, f32> Input
%own = OpVariable ptr<Private, f32> Private
define f32 %f(f32 %x, bool %c) {
%entry:
  %a = OpLoad f32 %in
  %sum = OpFAdd f32 %a, %x
  OpSelectionMerge %join, None
  OpBranchConditional %c, %then, %join
%then:
  %b = OpLoad f32 %in
  %same = OpFAdd f32 %x, %b
  %square = OpFMul f32 %same, %same
  %before = OpLoad f32 %own
  OpStore %own, %square
  %after = OpLoad f32 %own
  OpBranch %join
%join:
  %rough = OpFAdd f32 RelaxedPrecision %a, %x
  %again = OpFMul f32 %sum, %sum
  OpReturnValue %again
}
;--- becomes
%in = OpVariable ptr<Input, f32> Input
%own = OpVariable ptr<Private, f32> Private
define f32 %f(f32 %x, bool %c) {
%entry:
  %a = OpLoad f32 %in
  %sum = OpFAdd f32 %a, %x
  OpSelectionMerge %join, None
  OpBranchConditional %c, %then, %join
%then:
  %square = OpFMul f32 %sum, %sum
  %before = OpLoad f32 %own
  OpStore %own, %square
  %after = OpLoad f32 %own
  OpBranch %join
%join:
  %rough = OpFAdd f32 RelaxedPrecision %a, %x
  %again = OpFMul f32 %sum, %sum
  OpReturnValue %again
}
