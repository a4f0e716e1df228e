; Some of everything that the language has, in a valid module.
version 1.5

OpCapability Shader
OpCapability Float16
OpCapability Float64
OpCapability Int8
OpCapability Int64
OpCapability PhysicalStorageBufferAddresses
OpExtension "SPV_KHR_non_semantic_info"
OpMemoryModel PhysicalStorageBuffer64, GLSL450
OpEntryPoint GLCompute, %main, "main", %id, %data, %push, %scratch
OpEntryPoint Fragment, %shade, "main", %color, %uv, %texture
OpEntryPoint Fragment, %idle, "it's idle"
OpExecutionModeId %main, LocalSizeId, %width, 2, 1
OpExecutionMode %shade, OriginUpperLeft
OpExecutionMode %idle, OriginUpperLeft
%file = OpString "caf\xc3\xa9 \"1\".comp"
%format = OpString "%d at %4000000\n"

%width = OpSpecConstant u32 SpecId(3) 8
%gain = OpSpecConstant f32 SpecId(1) 0.1
%fast = OpSpecConstantTrue bool SpecId(2)
%twice = OpSpecConstantOp u32 IMul, %width, 2
OpTypeForwardPointer %link, PhysicalStorageBuffer
%Node = OpTypeStruct Block {%link "next" Offset(0), f32 "value" Offset(8)}
%link = OpTypePointer PhysicalStorageBuffer, %Node
%mat = OpTypeMatrix <4 x f32>, 3
%floats = OpTypeRuntimeArray ArrayStride(4) f32
%Data = OpTypeStruct Block {
  %mat "transform" Offset(0) RowMajor MatrixStride(16)
  %floats "values" Offset(64)
}
%Push = OpTypeStruct Block {%link "head" Offset(0), s64 "key" Offset(8)}
%row = OpTypeArray f32, %twice
%pair = OpTypeArray f32, 2
%weights = OpConstantComposite %pair 0.25, -1.5e-20
%image = OpTypeImage f32, 2D, 0, 0, 0, 1, Unknown
%sampled = OpTypeSampledImage %image
%id = OpVariable ptr<Input, <3 x u32>> BuiltIn(GlobalInvocationId) Input
%data = OpVariable ptr<StorageBuffer, %Data> DescriptorSet(1) Binding(2) StorageBuffer
%push = OpVariable ptr<PushConstant, %Push> PushConstant
%scratch = OpVariable ptr<Workgroup, %row> Workgroup
%texture = OpVariable ptr<UniformConstant, %sampled> DescriptorSet(0) Binding(5) UniformConstant
%uv = OpVariable ptr<Input, <2 x f32>> Location(1) Input
%color = OpVariable ptr<Output, <4 x f32>> RelaxedPrecision Location(0) Output

define void %main() {
%entry:
  %sum = OpVariable ptr<Function, f32> Function, 0.0
  %parts = OpVariable ptr<Function, %pair> Function, %weights
  OpLine %file, 3, 1
  %ids = OpLoad <3 x u32> %id
  %x = OpCompositeExtract u32 %ids, 0
  %1 = OpAccessChain ptr<PushConstant, s64> %push, 1
  %key = OpLoad s64 %1
  OpSelectionMerge %chosen, None
  OpSwitch %key, %chosen, -5000000000, %odd, 1, %odd
%odd:
  %half = OpFAdd f16 6.0e-8, -inf
  %double = OpFMul f64 0.1, nan
  %byte = OpIAdd s8 -128, 0x7f
  %2 = OpAccessChain ptr<PushConstant, %link> %push, 0
  %head = OpLoad %link %2
  %3 = OpAccessChain ptr<PhysicalStorageBuffer, f32> %head, 1
  %value = OpLoad f32 %3, Volatile|Aligned, 4
  OpStore %sum, %value
  OpBranch %chosen
%chosen:
  OpBranch %loop
%loop:
  %i = OpPhi u32 [0, %chosen], [%i.1, %next]
  %more = OpULessThan bool %i, 4
  OpLoopMerge %done, %next, DependencyLength|MaxIterations, 2, 4
  OpBranchConditional %more, %body, %done
%body:
  %4 = OpLoad f32 %sum
  %5 = OpFunctionCall f32 %"scale(f1;i1;", %4, 1
  %6 = OpAccessChain ptr<Function, f32> %parts, 1
  %7 = OpLoad f32 %6
  %8 = glsl.FClamp f32 NoContraction %5, %7, 1.0
  OpStore %sum, %8
  OpSelectionMerge %joined, None
  OpBranchConditional false, %never, %joined
%never:
  printf.DebugPrintf void %format, %i
  OpBranch %done
%joined:
  OpBranch %next
%next:
  %i.1 = OpIAdd u32 %i, 1
  OpBranch %loop
%done:
  OpControlBarrier 2, 2, 0x108
  %9 = OpAccessChain ptr<Workgroup, f32> %scratch, %x
  %10 = OpAccessChain ptr<StorageBuffer, f32> %data, 1, %x
  %11 = OpLoad f32 %sum
  OpStore %9, %11
  OpStore %10, %11
  OpReturn
}

define f32 RelaxedPrecision %"scale(f1;i1;"(f32 RelaxedPrecision %x.1, s32 %mode) Pure {
%entry.1:
  %doubled = OpIEqual bool %mode, 1
  %factor = OpSelect f32 %doubled, 2.0, %gain
  %y = OpFMul f32 RelaxedPrecision %x.1, %factor
  OpReturnValue %y
}

define void %shade() {
%12:
  %13 = OpLoad %sampled %texture
  %14 = OpLoad <2 x f32> %uv
  %15 = OpImageSampleImplicitLod <4 x f32> %13, %14, Bias|ConstOffset, 0.5, <2 x s32> <1, -1>
  %16 = OpFMul <4 x f32> %15, <1.0, 0.5, 0.25, 1.0>
  %17 = OpVectorShuffle <4 x f32> %16, undef, 3, 2, 1, 0
  OpStore %color, %17
  OpReturn
}

define void %idle() {
%18:
  OpReturn
}
