;=== identities
define u32 %f(u32 %x, bool %c) {
%entry:
  %a = OpIAdd u32 0, %x
  %b = OpIMul u32 %a, 1
  %d = OpBitwiseAnd u32 %b, 0xffffffff
  %e = OpNot u32 %d
  %g = OpNot u32 %e
  %h = OpSelect u32 %c, %g, %x
  %i = OpISub u32 0, %h
  OpReturnValue %i
}
;--- becomes
define u32 %f(u32 %x, bool %c) {
%entry:
  %e = OpNot u32 %x
  %i = OpISub u32 0, %x
  OpReturnValue %i
}
;=== a change of sign, a float's zero and NonUniform all matter
OpCapability ShaderNonUniform
OpExtension "SPV_EXT_descriptor_indexing"
define s32 %f(u32 %x, f32 %y) {
%entry:
  %a = OpIAdd s32 %x, 0
  %b = OpFAdd f32 %y, 0.0
  %c = OpCopyObject s32 NonUniform %a
  OpReturnValue %c
}
;=== parts of composites
define <2 x f32> %f(<2 x f32> %v, f32 %x) {
%entry:
  %a = OpCompositeConstruct <3 x f32> %x, %v
  %b = OpCompositeInsert <3 x f32> 1.0, %a, 0
  %c = OpVectorShuffle <2 x f32> %a, %b, 5, 3
  %d = OpCompositeExtract f32 %c, 0
  %e = OpCompositeExtract f32 %c, 1
  %g = OpCompositeConstruct <2 x f32> %d, %e
  OpReturnValue %g
}
;--- becomes
define <2 x f32> %f(<2 x f32> %v, f32 %x) {
%entry:
  %a = OpCompositeConstruct <3 x f32> %x, %v
  %b = OpCompositeInsert <3 x f32> 1.0, %a, 0
  %c = OpVectorShuffle <2 x f32> %a, %b, 5, 3
  %d = OpCompositeExtract f32 %v, 1
  %g = OpCompositeConstruct <2 x f32> %d, 1.0
  OpReturnValue %g
}
