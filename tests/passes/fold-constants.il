;=== integers, floats and vectors
define <3 x f32> %f() {
%entry:
  %a = OpSDiv s32 -7, 2
  %b = OpConvertSToF f32 %a
  %less = OpFOrdLessThan bool %b, 0.0
  %c = OpSelect f32 %less, 0.5, 4.0
  %d = OpVectorTimesScalar <2 x f32> <1.0, 3.0>, %c
  %e = OpCompositeConstruct <3 x f32> %b, %d
  %g = OpCompositeInsert <3 x f32> 8.0, %e, 1
  %h = OpVectorShuffle <3 x f32> %g, %d, 1, 0, 4
  OpReturnValue %h
}
;--- becomes
define <3 x f32> %f() {
%entry:
  OpReturnValue <8.0, -3.0, 1.5>
}
;=== what is undefined, open or up to the device stays
%n = OpSpecConstant u32 SpecId(0) 1
define void %f() {
%entry:
  %a = OpUDiv u32 1, 0
  %b = OpShiftLeftLogical u32 1, 32
  %c = OpIAdd u32 %n, 1
  %d = OpFMul f32 1.0e-30, 1.0e-10
  %e = OpFMul f32 1.0e30, 1.0e30
  %g = OpConvertFToU u32 -1.0
  OpReturn
}
