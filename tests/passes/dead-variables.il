;=== what is only written goes, unless it can be seen outside
version 1.4
OpEntryPoint Vertex, %main, "main", %unread, %out, %in, %unused
%unread = OpVariable ptr<Private, <2 x f32>> Private
%out = OpVariable ptr<Output, f32> Location(0) Output
%in = OpVariable ptr<Input, f32> Location(0) Input
%sampler = OpTypeSampler
%unused = OpVariable ptr<UniformConstant, %sampler> UniformConstant
define void %main() {
%entry:
  %part = OpAccessChain ptr<Private, f32> %unread, 1
  OpStore %part, 1.0
  OpStore %out, 2.0
  OpReturn
}
;--- becomes
version 1.4
OpEntryPoint Vertex, %main, "main", %out, %in
%out = OpVariable ptr<Output, f32> Location(0) Output
%in = OpVariable ptr<Input, f32> Location(0) Input
%sampler = OpTypeSampler
define void %main() {
%entry:
  OpStore %out, 2.0
  OpReturn
}
