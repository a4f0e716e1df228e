; No path reaches the second call, so no check visits it.
OpCapability Shader
OpExtension "SPV_KHR_non_semantic_info"
OpEntryPoint GLCompute, %main, "main"
OpExecutionMode %main, LocalSize, 1, 1, 1
%format = OpString "here"

define void %main() {
%entry:
  printf.DebugPrintf void %format
  OpReturn
%never:
  printf.DebugPrintf void %format
  OpReturn
}
