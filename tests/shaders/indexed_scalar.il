; Not valid: a scalar cannot be indexed.
OpCapability Shader
OpMemoryModel Logical, GLSL450
OpEntryPoint GLCompute, %main, "main"
OpExecutionMode %main, LocalSize, 2, 1, 1

%count = OpVariable ptr<Workgroup, u32> Workgroup

define void %main() {
%entry:
  %part = OpAccessChain ptr<Workgroup, u32> %count, 0
  OpStore %part, 1
  OpReturn
}
