; ModuleID = 'llvm-link'
source_filename = "llvm-link"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@"+Core.Float64#4875" = private unnamed_addr constant ptr @"+Core.Float64#4875.jit", !julia.constgv !0
@jl_diverror_exception = external constant ptr
@"+Core.Float64#4847" = private unnamed_addr constant ptr @"+Core.Float64#4847.jit", !julia.constgv !0

@"+Core.Float64#4875.jit" = private alias ptr, inttoptr (i64 140348027856864 to ptr)
@"+Core.Float64#4847.jit" = private alias ptr, inttoptr (i64 140348027856864 to ptr)

; Function Attrs: noinline
define swiftcc { ptr addrspace(10), i8 } @julia_halve_4873(ptr noalias nocapture noundef nonnull align 8 dereferenceable(8) %union_bytes_return, ptr nonnull swiftself %pgcstack_arg, i64 signext %"n::Int64") #0 !dbg !6 {
top:
  %0 = alloca i64, align 8
  %1 = alloca double, align 8
  %pgcstack = call ptr @julia.get_pgcstack()
    #dbg_value(i64 %"n::Int64", !18, !DIExpression(), !19)
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !20
  %2 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %2, align 8, !tbaa !24, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !19
  fence syncscope("singlethread") seq_cst
  %jl_diverror_exception = load ptr, ptr @jl_diverror_exception, align 8, !dbg !26, !tbaa !24, !invariant.load !0, !alias.scope !32, !noalias !35, !nonnull !0
  br i1 true, label %pass, label %fail, !dbg !26

L4:                                               ; preds = %after_srem
  %3 = icmp ne i64 %"n::Int64", -9223372036854775808, !dbg !40
  %4 = or i1 true, %3, !dbg !40
  %divisor_valid = and i1 true, %4, !dbg !40
  %jl_diverror_exception1 = load ptr, ptr @jl_diverror_exception, align 8, !dbg !40, !tbaa !24, !invariant.load !0, !alias.scope !32, !noalias !35, !nonnull !0
  br i1 %divisor_valid, label %pass3, label %fail2, !dbg !40

L6:                                               ; preds = %after_srem
  %5 = sitofp i64 %"n::Int64" to double, !dbg !42
  %6 = fdiv double %5, 2.000000e+00, !dbg !51
  store double %6, ptr %1, align 8, !dbg !51
  switch i8 1, label %union_move_skip5 [
    i8 1, label %union_move7
    i8 2, label %union_move8
  ], !dbg !51

fail:                                             ; preds = %top
  %7 = addrspacecast ptr %jl_diverror_exception to ptr addrspace(12), !dbg !26
  call void @ijl_throw(ptr addrspace(12) %7), !dbg !26
  unreachable, !dbg !26

pass:                                             ; preds = %top
  br i1 false, label %minus1, label %oksrem, !dbg !26

minus1:                                           ; preds = %pass
  br label %after_srem, !dbg !26

oksrem:                                           ; preds = %pass
  %8 = srem i64 %"n::Int64", 2, !dbg !26
  br label %after_srem, !dbg !26

after_srem:                                       ; preds = %oksrem, %minus1
  %9 = phi i64 [ 0, %minus1 ], [ %8, %oksrem ], !dbg !26
  %10 = icmp eq i64 %9, 0, !dbg !53
  %11 = xor i1 %10, true, !dbg !19
  br i1 %11, label %L6, label %L4, !dbg !19

fail2:                                            ; preds = %L4
  %12 = addrspacecast ptr %jl_diverror_exception1 to ptr addrspace(12), !dbg !40
  call void @ijl_throw(ptr addrspace(12) %12), !dbg !40
  unreachable, !dbg !40

pass3:                                            ; preds = %L4
  %13 = sdiv i64 %"n::Int64", 2, !dbg !40
  store i64 %13, ptr %0, align 8, !dbg !40
  switch i8 2, label %union_move_skip [
    i8 1, label %union_move
    i8 2, label %union_move4
  ], !dbg !40

union_move_skip:                                  ; preds = %pass3
  call void @llvm.trap(), !dbg !40
  unreachable, !dbg !40

post_union_move:                                  ; preds = %union_move4, %union_move
  ret { ptr addrspace(10), i8 } { ptr addrspace(10) null, i8 2 }, !dbg !40

union_move:                                       ; preds = %pass3
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %union_bytes_return, ptr align 8 %0, i64 8, i1 false), !dbg !40
  br label %post_union_move, !dbg !40

union_move4:                                      ; preds = %pass3
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %union_bytes_return, ptr align 8 %0, i64 8, i1 false), !dbg !40
  br label %post_union_move, !dbg !40

union_move_skip5:                                 ; preds = %L6
  call void @llvm.trap(), !dbg !51
  unreachable, !dbg !51

post_union_move6:                                 ; preds = %union_move8, %union_move7
  ret { ptr addrspace(10), i8 } { ptr addrspace(10) null, i8 1 }, !dbg !51

union_move7:                                      ; preds = %L6
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %union_bytes_return, ptr align 8 %1, i64 8, i1 false), !dbg !51
  br label %post_union_move6, !dbg !51

union_move8:                                      ; preds = %L6
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %union_bytes_return, ptr align 8 %1, i64 8, i1 false), !dbg !51
  br label %post_union_move6, !dbg !51
}

declare ptr @julia.get_pgcstack()

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #1

; Function Attrs: noreturn
declare void @ijl_throw(ptr addrspace(12)) #2

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #4

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_halve_4874(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #5 {
top:
  %sret_box = alloca i64, align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !24, !invariant.load !0, !alias.scope !32, !noalias !35, !nonnull !0, !dereferenceable !59, !align !59
  %.unbox = load i64, ptr addrspace(10) %1, align 8, !tbaa !60, !alias.scope !64, !noalias !65
  %2 = call swiftcc { ptr addrspace(10), i8 } @julia_halve_4873(ptr noalias nocapture noundef %sret_box, ptr nonnull swiftself %pgcstack, i64 signext %.unbox)
  %3 = extractvalue { ptr addrspace(10), i8 } %2, 0
  %4 = extractvalue { ptr addrspace(10), i8 } %2, 1
  %5 = addrspacecast ptr addrspace(10) %3 to ptr addrspace(11)
  %6 = addrspacecast ptr %sret_box to ptr addrspace(11)
  %7 = and i8 %4, -128
  %8 = icmp eq i8 %7, 0
  %9 = select i1 %8, ptr addrspace(11) %6, ptr addrspace(11) %5
  switch i8 %4, label %box_union_isboxed [
    i8 1, label %box_union
    i8 2, label %box_union1
  ]

box_union_isboxed:                                ; preds = %top
  br label %post_box_union

post_box_union:                                   ; preds = %box_union1, %box_union, %box_union_isboxed
  %10 = phi ptr addrspace(10) [ %unionbox, %box_union ], [ %box_Int64, %box_union1 ], [ %3, %box_union_isboxed ]
  ret ptr addrspace(10) %10

box_union:                                        ; preds = %top
  %"+Core.Float64#4875" = load ptr, ptr @"+Core.Float64#4875", align 8, !tbaa !24, !invariant.load !0, !alias.scope !32, !noalias !35, !nonnull !0, !dereferenceable !66, !align !67
  %Float64 = ptrtoint ptr %"+Core.Float64#4875" to i64
  %11 = inttoptr i64 %Float64 to ptr
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %12 = addrspacecast ptr %11 to ptr addrspace(10)
  %unionbox = call noalias nonnull align 8 dereferenceable(8) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task, i64 8, ptr addrspace(10) %12) #9
  %13 = addrspacecast ptr addrspace(10) %unionbox to ptr addrspace(11)
  call void @llvm.memcpy.p11.p11.i64(ptr addrspace(11) align 8 %13, ptr addrspace(11) align 8 %9, i64 8, i1 false), !tbaa !68, !alias.scope !69, !noalias !70
  br label %post_box_union

box_union1:                                       ; preds = %top
  %.unbox2 = load i64, ptr addrspace(11) %9, align 8, !tbaa !71, !alias.scope !73, !noalias !74
  %box_Int64 = call nonnull align 8 dereferenceable(8) ptr addrspace(10) @ijl_box_int64(i64 signext %.unbox2) #7
  br label %post_box_union
}

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10)) #6

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p11.p11.i64(ptr addrspace(11) noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #4

; Function Attrs: nounwind willreturn memory(read, inaccessiblemem: readwrite)
declare nonnull align 8 dereferenceable(8) ptr addrspace(10) @ijl_box_int64(i64 signext) #7

define swiftcc double @julia_sum_halves_4845(ptr nonnull swiftself %pgcstack_arg, i64 signext %"n::Int64") #8 !dbg !75 {
top:
  %sret_box = alloca i64, align 8
  %pgcstack = call ptr @julia.get_pgcstack()
    #dbg_value(i64 %"n::Int64", !82, !DIExpression(), !83)
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !20
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !24, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !83
  fence syncscope("singlethread") seq_cst
  %1 = icmp sle i64 1, %"n::Int64", !dbg !84
  %2 = xor i1 %1, true, !dbg !89
  br i1 %2, label %L4, label %L3, !dbg !89

L3:                                               ; preds = %top
  br label %L5, !dbg !89

L4:                                               ; preds = %top
  br label %L5, !dbg !97

L5:                                               ; preds = %L4, %L3
  %value_phi = phi i64 [ %"n::Int64", %L3 ], [ 0, %L4 ]
  br label %L7, !dbg !92

L7:                                               ; preds = %L5
  br label %L8, !dbg !92

L8:                                               ; preds = %L7
  %3 = icmp slt i64 %value_phi, 1, !dbg !98
  %4 = xor i1 %3, true, !dbg !104
  br i1 %4, label %L11, label %L10, !dbg !104

L10:                                              ; preds = %L8
  br label %L12, !dbg !104

L11:                                              ; preds = %L8
  br label %L12, !dbg !104

L12:                                              ; preds = %L11, %L10
  %value_phi1 = phi i8 [ 1, %L10 ], [ 0, %L11 ]
  %value_phi2 = phi i64 [ 1, %L11 ], [ undef, %L10 ]
  %value_phi3 = phi i64 [ 1, %L11 ], [ undef, %L10 ]
  %5 = trunc i8 %value_phi1 to i1, !dbg !96
  %6 = xor i1 %5, true, !dbg !96
  %7 = xor i1 %6, true, !dbg !96
  br i1 %7, label %L12.L43_crit_edge, label %L12.L17_crit_edge, !dbg !96

L12.L43_crit_edge:                                ; preds = %L12
  br label %L43, !dbg !106

L12.L17_crit_edge:                                ; preds = %L12
  br label %L17, !dbg !104

L17:                                              ; preds = %L42, %L12.L17_crit_edge
  %value_phi4 = phi i64 [ %value_phi2, %L12.L17_crit_edge ], [ %value_phi8, %L42 ]
  %value_phi5 = phi i64 [ %value_phi3, %L12.L17_crit_edge ], [ %value_phi9, %L42 ]
  %value_phi6 = phi double [ 0.000000e+00, %L12.L17_crit_edge ], [ %value_phi7, %L42 ]
  %8 = call swiftcc { ptr addrspace(10), i8 } @julia_halve_4873(ptr noalias nocapture noundef %sret_box, ptr nonnull swiftself %pgcstack, i64 signext %value_phi4), !dbg !97
  %9 = extractvalue { ptr addrspace(10), i8 } %8, 0, !dbg !97
  %10 = extractvalue { ptr addrspace(10), i8 } %8, 1, !dbg !97
  %11 = addrspacecast ptr addrspace(10) %9 to ptr addrspace(11), !dbg !97
  %12 = addrspacecast ptr %sret_box to ptr addrspace(11), !dbg !97
  %13 = and i8 %10, -128, !dbg !97
  %14 = icmp eq i8 %13, 0, !dbg !97
  %15 = select i1 %14, ptr addrspace(11) %12, ptr addrspace(11) %11, !dbg !97
  %16 = and i8 %10, 127, !dbg !97
  %exactly_isa = icmp eq i8 %16, 1, !dbg !97
  %17 = xor i1 %exactly_isa, true, !dbg !97
  br i1 %17, label %L26, label %L23, !dbg !97

L23:                                              ; preds = %L17
  %.unbox = load double, ptr addrspace(11) %15, align 8, !dbg !108, !tbaa !71, !alias.scope !73, !noalias !74
  %18 = fadd double %value_phi6, %.unbox, !dbg !108
  br label %L31, !dbg !104

L26:                                              ; preds = %L17
  %.unbox12 = load i64, ptr addrspace(11) %15, align 8, !dbg !110, !tbaa !71, !alias.scope !73, !noalias !74
  %19 = sitofp i64 %.unbox12 to double, !dbg !110
  %20 = fadd double %value_phi6, %19, !dbg !120
  br label %L31, !dbg !104

L31:                                              ; preds = %L26, %L23
  %value_phi7 = phi double [ %18, %L23 ], [ %20, %L26 ]
  %21 = icmp eq i64 %value_phi5, %value_phi, !dbg !121
  %22 = xor i1 %21, true, !dbg !106
  br i1 %22, label %L35, label %L34, !dbg !106

L34:                                              ; preds = %L31
  br label %L37, !dbg !106

L35:                                              ; preds = %L31
  %23 = add i64 %value_phi5, 1, !dbg !123
  br label %L37, !dbg !106

L37:                                              ; preds = %L35, %L34
  %value_phi8 = phi i64 [ %23, %L35 ], [ undef, %L34 ]
  %value_phi9 = phi i64 [ %23, %L35 ], [ undef, %L34 ]
  %value_phi10 = phi i8 [ 1, %L34 ], [ 0, %L35 ]
  %24 = trunc i8 %value_phi10 to i1, !dbg !107
  %25 = xor i1 %24, true, !dbg !107
  %26 = xor i1 %25, true, !dbg !107
  br i1 %26, label %L37.L43_crit_edge, label %L42, !dbg !107

L37.L43_crit_edge:                                ; preds = %L37
  br label %L43, !dbg !106

L42:                                              ; preds = %L37
  br label %L17, !dbg !104

L43:                                              ; preds = %L37.L43_crit_edge, %L12.L43_crit_edge
  %value_phi11 = phi double [ %value_phi7, %L37.L43_crit_edge ], [ 0.000000e+00, %L12.L43_crit_edge ]
  ret double %value_phi11, !dbg !126
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_sum_halves_4846(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #5 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !24, !invariant.load !0, !alias.scope !32, !noalias !35, !nonnull !0, !dereferenceable !59, !align !59
  %.unbox = load i64, ptr addrspace(10) %1, align 8, !tbaa !60, !alias.scope !64, !noalias !65
  %2 = call swiftcc double @julia_sum_halves_4845(ptr nonnull swiftself %pgcstack, i64 signext %.unbox)
  %"+Core.Float64#4847" = load ptr, ptr @"+Core.Float64#4847", align 8, !tbaa !24, !invariant.load !0, !alias.scope !32, !noalias !35, !nonnull !0, !dereferenceable !66, !align !67
  %Float64 = ptrtoint ptr %"+Core.Float64#4847" to i64
  %3 = inttoptr i64 %Float64 to ptr
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %4 = addrspacecast ptr %3 to ptr addrspace(10)
  %"box::Float64" = call noalias nonnull align 8 dereferenceable(8) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task, i64 8, ptr addrspace(10) %4) #9
  %5 = addrspacecast ptr addrspace(10) %"box::Float64" to ptr addrspace(11)
  store double %2, ptr addrspace(11) %5, align 8, !tbaa !60, !alias.scope !64, !noalias !65
  ret ptr addrspace(10) %"box::Float64"
}

attributes #0 = { noinline "frame-pointer"="all" "julia.fsig"="halve(Int64)" "probe-stack"="inline-asm" }
attributes #1 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #2 = { noreturn }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #6 = { nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #7 = { nounwind willreturn memory(read, inaccessiblemem: readwrite) }
attributes #8 = { "frame-pointer"="all" "julia.fsig"="sum_halves(Int64)" "probe-stack"="inline-asm" }
attributes #9 = { nounwind willreturn allockind("alloc,uninitialized") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }

!llvm.dbg.cu = !{!1, !3}
!llvm.module.flags = !{!4, !5}

!0 = !{}
!1 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !2, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!2 = !DIFile(filename: "julia", directory: ".")
!3 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !2, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!4 = !{i32 2, !"Dwarf Version", i32 4}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = distinct !DISubprogram(name: "halve", linkageName: "julia_halve_4873", scope: null, file: !7, line: 92, type: !8, scopeLine: 92, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1, retainedNodes: !16)
!7 = !DIFile(filename: "kernels.jl", directory: ".")
!8 = !DISubroutineType(types: !9)
!9 = !{!10, !14, !15}
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64, align: 64)
!11 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !12, line: 71, align: 64, elements: !13)
!12 = !DIFile(filename: "julia.h", directory: "")
!13 = !{!10}
!14 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "#halve", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347869809040")
!15 = !DIBasicType(name: "Int64", size: 64, encoding: DW_ATE_unsigned)
!16 = !{!17, !18}
!17 = !DILocalVariable(name: "#self#", arg: 2, scope: !6, file: !7, line: 92, type: !14)
!18 = !DILocalVariable(name: "n", arg: 3, scope: !6, file: !7, line: 92, type: !15)
!19 = !DILocation(line: 92, scope: !6)
!20 = !{!21, !21, i64 0}
!21 = !{!"jtbaa_gcframe", !22, i64 0}
!22 = !{!"jtbaa", !23, i64 0}
!23 = !{!"jtbaa"}
!24 = !{!25, !25, i64 0, i64 1}
!25 = !{!"jtbaa_const", !22, i64 0}
!26 = !DILocation(line: 302, scope: !27, inlinedAt: !30)
!27 = distinct !DISubprogram(name: "rem;", linkageName: "rem", scope: !28, file: !28, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!28 = !DIFile(filename: "int.jl", directory: ".")
!29 = !DISubroutineType(types: !0)
!30 = !DILocation(line: 137, scope: !31, inlinedAt: !19)
!31 = distinct !DISubprogram(name: "iseven;", linkageName: "iseven", scope: !28, file: !28, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!32 = !{!33}
!33 = !{!"jnoalias_const", !34}
!34 = !{!"jnoalias"}
!35 = !{!36, !37, !38, !39}
!36 = !{!"jnoalias_gcframe", !34}
!37 = !{!"jnoalias_stack", !34}
!38 = !{!"jnoalias_data", !34}
!39 = !{!"jnoalias_typemd", !34}
!40 = !DILocation(line: 301, scope: !41, inlinedAt: !19)
!41 = distinct !DISubprogram(name: "div;", linkageName: "div", scope: !28, file: !28, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!42 = !DILocation(line: 245, scope: !43, inlinedAt: !45)
!43 = distinct !DISubprogram(name: "Float64;", linkageName: "Float64", scope: !44, file: !44, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!44 = !DIFile(filename: "float.jl", directory: ".")
!45 = !DILocation(line: 352, scope: !46, inlinedAt: !47)
!46 = distinct !DISubprogram(name: "AbstractFloat;", linkageName: "AbstractFloat", scope: !44, file: !44, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!47 = !DILocation(line: 378, scope: !48, inlinedAt: !49)
!48 = distinct !DISubprogram(name: "float;", linkageName: "float", scope: !44, file: !44, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!49 = !DILocation(line: 97, scope: !50, inlinedAt: !19)
!50 = distinct !DISubprogram(name: "/;", linkageName: "/", scope: !28, file: !28, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!51 = !DILocation(line: 498, scope: !52, inlinedAt: !49)
!52 = distinct !DISubprogram(name: "/;", linkageName: "/", scope: !44, file: !44, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!53 = !DILocation(line: 637, scope: !54, inlinedAt: !56)
!54 = distinct !DISubprogram(name: "==;", linkageName: "==", scope: !55, file: !55, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!55 = !DIFile(filename: "promotion.jl", directory: ".")
!56 = !DILocation(line: 42, scope: !57, inlinedAt: !30)
!57 = distinct !DISubprogram(name: "iszero;", linkageName: "iszero", scope: !58, file: !58, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!58 = !DIFile(filename: "number.jl", directory: ".")
!59 = !{i64 8}
!60 = !{!61, !61, i64 0}
!61 = !{!"jtbaa_immut", !62, i64 0}
!62 = !{!"jtbaa_value", !63, i64 0}
!63 = !{!"jtbaa_data", !22, i64 0}
!64 = !{!38}
!65 = !{!36, !37, !39, !33}
!66 = !{i64 56}
!67 = !{i64 16}
!68 = !{!22, !22, i64 0}
!69 = !{!37, !38}
!70 = !{!36, !39, !33}
!71 = !{!72, !72, i64 0}
!72 = !{!"jtbaa_stack", !22, i64 0}
!73 = !{!37}
!74 = !{!36, !38, !39, !33}
!75 = distinct !DISubprogram(name: "sum_halves", linkageName: "julia_sum_halves_4845", scope: null, file: !7, line: 94, type: !76, scopeLine: 94, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !80)
!76 = !DISubroutineType(types: !77)
!77 = !{!78, !79, !15}
!78 = !DIBasicType(name: "Float64", size: 64, encoding: DW_ATE_unsigned)
!79 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "#sum_halves", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347869809872")
!80 = !{!81, !82}
!81 = !DILocalVariable(name: "#self#", arg: 1, scope: !75, file: !7, line: 94, type: !79)
!82 = !DILocalVariable(name: "n", arg: 2, scope: !75, file: !7, line: 94, type: !15)
!83 = !DILocation(line: 94, scope: !75)
!84 = !DILocation(line: 520, scope: !85, inlinedAt: !86)
!85 = distinct !DISubprogram(name: "<=;", linkageName: "<=", scope: !28, file: !28, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!86 = !DILocation(line: 472, scope: !87, inlinedAt: !89)
!87 = distinct !DISubprogram(name: ">=;", linkageName: ">=", scope: !88, file: !88, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!88 = !DIFile(filename: "operators.jl", directory: ".")
!89 = !DILocation(line: 426, scope: !90, inlinedAt: !92)
!90 = distinct !DISubprogram(name: "unitrange_last;", linkageName: "unitrange_last", scope: !91, file: !91, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!91 = !DIFile(filename: "range.jl", directory: ".")
!92 = !DILocation(line: 415, scope: !93, inlinedAt: !94)
!93 = distinct !DISubprogram(name: "UnitRange;", linkageName: "UnitRange", scope: !91, file: !91, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!94 = !DILocation(line: 5, scope: !95, inlinedAt: !96)
!95 = distinct !DISubprogram(name: "Colon;", linkageName: "Colon", scope: !91, file: !91, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!96 = !DILocation(line: 96, scope: !75)
!97 = !DILocation(line: 97, scope: !75)
!98 = !DILocation(line: 83, scope: !99, inlinedAt: !100)
!99 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !28, file: !28, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!100 = !DILocation(line: 425, scope: !101, inlinedAt: !102)
!101 = distinct !DISubprogram(name: ">;", linkageName: ">", scope: !88, file: !88, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!102 = !DILocation(line: 688, scope: !103, inlinedAt: !104)
!103 = distinct !DISubprogram(name: "isempty;", linkageName: "isempty", scope: !91, file: !91, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!104 = !DILocation(line: 917, scope: !105, inlinedAt: !96)
!105 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !91, file: !91, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!106 = !DILocation(line: 921, scope: !105, inlinedAt: !107)
!107 = !DILocation(line: 98, scope: !75)
!108 = !DILocation(line: 495, scope: !109, inlinedAt: !97)
!109 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !44, file: !44, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!110 = !DILocation(line: 245, scope: !111, inlinedAt: !112)
!111 = distinct !DISubprogram(name: "Float64;", linkageName: "Float64", scope: !44, file: !44, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!112 = !DILocation(line: 7, scope: !113, inlinedAt: !114)
!113 = distinct !DISubprogram(name: "convert;", linkageName: "convert", scope: !58, file: !58, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!114 = !DILocation(line: 379, scope: !115, inlinedAt: !116)
!115 = distinct !DISubprogram(name: "_promote;", linkageName: "_promote", scope: !55, file: !55, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!116 = !DILocation(line: 404, scope: !117, inlinedAt: !118)
!117 = distinct !DISubprogram(name: "promote;", linkageName: "promote", scope: !55, file: !55, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!118 = !DILocation(line: 433, scope: !119, inlinedAt: !97)
!119 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !55, file: !55, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!120 = !DILocation(line: 495, scope: !109, inlinedAt: !118)
!121 = !DILocation(line: 637, scope: !122, inlinedAt: !106)
!122 = distinct !DISubprogram(name: "==;", linkageName: "==", scope: !55, file: !55, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!123 = !DILocation(line: 87, scope: !124, inlinedAt: !125)
!124 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !28, file: !28, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!125 = !DILocation(line: 922, scope: !105, inlinedAt: !107)
!126 = !DILocation(line: 99, scope: !75)
