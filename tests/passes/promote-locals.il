;=== a part with a fixed index
define <2 x f32> %f(bool %c) {
%entry:
  %v = OpVariable ptr<Function, <2 x f32>> Function, <1.0, 2.0>
  OpSelectionMerge %join, None
  OpBranchConditional %c, %then, %join
%then:
  %y = OpAccessChain ptr<Function, f32> %v, 1
  OpStore %y, 5.0
  OpBranch %join
%join:
  %result = OpLoad <2 x f32> %v
  OpReturnValue %result
}
;--- becomes
define <2 x f32> %f(bool %c) {
%entry:
  OpSelectionMerge %join, None
  OpBranchConditional %c, %then, %join
%then:
  %1 = OpCopyObject <2 x f32> <1.0, 2.0>
  %2 = OpCompositeInsert <2 x f32> 5.0, %1, 1
  OpBranch %join
%join:
  %3 = OpPhi <2 x f32> [<1.0, 2.0>, %entry], [%2, %then]
  %result = OpCopyObject <2 x f32> %3
  OpReturnValue %result
}
;=== an index that varies, or lies outside
define void %f(u32 %i) {
%entry:
  %v = OpVariable ptr<Function, <2 x f32>> Function
  %w = OpVariable ptr<Function, <2 x f32>> Function
  %a = OpAccessChain ptr<Function, f32> %v, %i
  %b = OpAccessChain ptr<Function, f32> %w, 2
  OpStore %a, 5.0
  OpStore %b, 5.0
  OpReturn
}
