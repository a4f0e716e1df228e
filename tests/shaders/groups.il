; Groups may give a decoration twice. Plain decorations, which the instrumenter makes of them, may not.
version 1.4
OpCapability Shader
OpEntryPoint GLCompute, %main, "main", %data
OpExecutionMode %main, LocalSize, 1, 1, 1
OpDecorate %slot, DescriptorSet, 0
OpDecorate %slot, Binding, 3
%slot = OpDecorationGroup
OpDecorate %first, Offset, 0
%first = OpDecorationGroup
OpGroupDecorate %slot, %data, %data
OpGroupDecorate %slot, %data
OpGroupMemberDecorate %first, %Data, 0, %Data, 0

%words = OpTypeRuntimeArray ArrayStride(4) u32
%Data = OpTypeStruct Block {%words}
%data = OpVariable ptr<StorageBuffer, %Data> StorageBuffer

define void %main() {
%entry:
  %word = OpAccessChain ptr<StorageBuffer, u32> %data, 0, 9
  OpStore %word, 1
  OpReturn
}
