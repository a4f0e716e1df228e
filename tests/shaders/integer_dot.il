; Not valid: OpDot takes floats.
OpCapability Shader
OpMemoryModel Logical, GLSL450
OpEntryPoint GLCompute, %main, "main"
OpExecutionMode %main, LocalSize, 1, 1, 1

%pair = OpVariable ptr<Private, <2 x s32>> Private

define void %main() {
%entry:
  %value = OpLoad <2 x s32> %pair
  %square = OpDot s32 %value, %value
  OpReturn
}
