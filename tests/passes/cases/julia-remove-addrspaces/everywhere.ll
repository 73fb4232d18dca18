; RUN: julia-remove-addrspaces
; RUN: julia-remove-addrspaces | GONE
; GONE-NOT: {{addrspace\(1[0-3]\)|\.p1[0-3]}}

; CHECK: %Pair = type { ptr, [2 x ptr], ptr addrspace(1) }
%Pair = type { ptr addrspace(10), [2 x ptr addrspace(11)], ptr addrspace(1) }

; CHECK: @plain = global i64 0
; CHECK: @object = global i64 1, align 16
; CHECK: @pair = global %Pair { ptr @plain, [2 x ptr] [ptr @object, ptr null], ptr addrspace(1) addrspacecast (ptr @object to ptr addrspace(1)) }, !note [[NOTE:![0-9]+]]
; CHECK: @field = global ptr getelementptr inbounds (%Pair, ptr @pair, i64 0, i32 1)
; CHECK: @inside = global ptr getelementptr (i8, ptr @object, i64 4)
; CHECK: @tag = alias i8, inttoptr (i64 4096 to ptr)
@plain = global i64 0
@object = addrspace(10) global i64 1, align 16
@pair = global %Pair { ptr addrspace(10) addrspacecast (ptr @plain to ptr addrspace(10)), [2 x ptr addrspace(11)] [ptr addrspace(11) addrspacecast (ptr addrspace(10) @object to ptr addrspace(11)), ptr addrspace(11) null], ptr addrspace(1) addrspacecast (ptr addrspace(10) @object to ptr addrspace(1)) }, !note !0
@field = global ptr getelementptr inbounds (%Pair, ptr @pair, i64 0, i32 1)
@inside = global ptr addrspace(10) getelementptr (i8, ptr addrspace(10) @object, i64 4)
@tag = alias i8, inttoptr (i64 4096 to ptr addrspace(10))

; CHECK-LABEL: define void @typed_attributes(ptr sret(%Pair) %out, ptr byval([2 x ptr]) %in)
; CHECK-NEXT: %slot = alloca %Pair
; CHECK-NEXT: call void @typed_attributes(ptr sret(%Pair) %slot, ptr byval([2 x ptr]) %in)
define void @typed_attributes(ptr sret(%Pair) %out, ptr byval([2 x ptr addrspace(10)]) %in) {
  %slot = alloca %Pair
  call void @typed_attributes(ptr sret(%Pair) %slot, ptr byval([2 x ptr addrspace(10)]) %in)
  ret void
}

; CHECK-LABEL: define ptr addrspace(1) @casts(ptr %object)
; CHECK-NEXT: %global = addrspacecast ptr %object to ptr addrspace(1)
; CHECK-NEXT: ret ptr addrspace(1) %global
define ptr addrspace(1) @casts(ptr addrspace(10) %object) {
  %derived = addrspacecast ptr addrspace(10) %object to ptr addrspace(11)
  %global = addrspacecast ptr addrspace(11) %derived to ptr addrspace(1)
  ret ptr addrspace(1) %global
unreachable:
  %a = addrspacecast ptr addrspace(11) %b to ptr addrspace(10)
  %b = addrspacecast ptr addrspace(10) %a to ptr addrspace(11)
  unreachable
}

; CHECK-LABEL: @intrinsics(
; CHECK-COUNT-3: call void @llvm.memcpy.p0.p0.i64(ptr %
; CHECK-NEXT: call <2 x i64> @llvm.masked.gather.v2i64.v2p0(<2 x ptr>
define <2 x i64> @intrinsics(ptr %a, ptr addrspace(11) %b, ptr addrspace(13) %c, <2 x ptr addrspace(13)> %d) {
  call void @llvm.memcpy.p0.p11.i64(ptr %a, ptr addrspace(11) %b, i64 8, i1 false)
  call void @llvm.memcpy.p13.p0.i64(ptr addrspace(13) %c, ptr %a, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr @plain, i64 8, i1 false)
  %v = call <2 x i64> @llvm.masked.gather.v2i64.v2p13(<2 x ptr addrspace(13)> %d, i32 8, <2 x i1> <i1 true, i1 true>, <2 x i64> poison)
  ret <2 x i64> %v
}

; CHECK-LABEL: define ptr @indirect(ptr %callee, i1 %c) !dbg
; CHECK: phi ptr [ null, %top ], [ poison, %other ]
; CHECK: #dbg_value(ptr @object,
; CHECK: #dbg_value(ptr %x,
; CHECK: call ptr %callee(ptr %x) [ "deopt"(ptr %x) ]
; CHECK: call void asm sideeffect "", "r"(ptr %y)
define ptr addrspace(10) @indirect(ptr %callee, i1 %c) !dbg !4 {
top:
  br i1 %c, label %other, label %join
other:
  br label %join
join:
  %x = phi ptr addrspace(12) [ null, %top ], [ poison, %other ]
    #dbg_value(ptr addrspace(10) @object, !6, !DIExpression(), !7)
    #dbg_value(ptr addrspace(12) %x, !6, !DIExpression(), !7)
  %y = call ptr addrspace(10) %callee(ptr addrspace(12) %x) [ "deopt"(ptr addrspace(12) %x) ]
  call void asm sideeffect "", "r"(ptr addrspace(10) %y)
  ret ptr addrspace(10) %y
}

; CHECK: [[NOTE]] = !{ptr null, ptr @casts, ptr @plain}
; CHECK: remark: passed julia-remove-addrspaces/MappedSpaces
!notes = !{!0}
!llvm.module.flags = !{!1}
!llvm.dbg.cu = !{!2}
!0 = !{ptr addrspace(10) null, ptr @casts, ptr addrspace(11) addrspacecast (ptr @plain to ptr addrspace(11))}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !3, emissionKind: FullDebug)
!3 = !DIFile(filename: "f.jl", directory: ".")
!4 = distinct !DISubprogram(name: "indirect", file: !3, type: !5, spFlags: DISPFlagDefinition, unit: !2)
!5 = !DISubroutineType(types: !{})
!6 = !DILocalVariable(name: "x", scope: !4)
!7 = !DILocation(line: 1, scope: !4)
