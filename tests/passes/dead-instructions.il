;=== effects and the interface stay
%n = OpSpecConstant u32 SpecId(0) 1
%Unused = OpTypeStruct {f32}
%count = OpVariable ptr<Workgroup, u32> Workgroup
define void %f() {
%entry:
  %a = OpLoad u32 %count
  %b = OpIAdd u32 %a, 1
  %c = OpLoad u32 %count, Volatile
  %d = OpAtomicIIncrement u32 %count, 2, 0
  OpReturn
}
;--- becomes
%n = OpSpecConstant u32 SpecId(0) 1
%count = OpVariable ptr<Workgroup, u32> Workgroup
define void %f() {
%entry:
  %c = OpLoad u32 %count, Volatile
  %d = OpAtomicIIncrement u32 %count, 2, 0
  OpReturn
}
