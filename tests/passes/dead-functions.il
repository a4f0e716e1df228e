;=== the next function keeps its line
OpEntryPoint Vertex, %main, "main"
%file = OpString "a.vert"
define void %main() {
%entry:
  %call = OpFunctionCall void %used
  OpReturn
}
define void %unused() {
%start:
  OpReturn
}
OpLine %file, 9, 1
define void %used() {
%top:
  OpReturn
}
;--- becomes
OpEntryPoint Vertex, %main, "main"
%file = OpString "a.vert"
define void %main() {
%entry:
  %call = OpFunctionCall void %used
  OpReturn
}
OpLine %file, 9, 1
define void %used() {
%top:
  OpReturn
}
