; ModuleID = 'collect_garbage'
source_filename = "collect_garbage"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@jlplt_ijl_gc_collect_7026_got = private unnamed_addr constant ptr @jlplt_ijl_gc_collect_7026_got.jit #0

@jlplt_ijl_gc_collect_7026_got.jit = private alias ptr, inttoptr (i64 140348207731744 to ptr)

; Function Signature: collect_garbage(Int64)
;  @ kernels.jl:170 within `collect_garbage`
define swiftcc i64 @julia_collect_garbage_7023(ptr nonnull swiftself %pgcstack_arg, i64 signext %"n::Int64") #1 !dbg !4 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.value(metadata i64 %"n::Int64", metadata !13, metadata !DIExpression()), !dbg !14
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !15
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !19, !invariant.load !10
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !14
  fence syncscope("singlethread") seq_cst
;  @ kernels.jl:171 within `collect_garbage`
; ┌ @ operators.jl:425 within `>`
; │┌ @ int.jl:83 within `<`
    %1 = icmp slt i64 0, %"n::Int64", !dbg !21
; └└
  %2 = xor i1 %1, true, !dbg !28
  br i1 %2, label %L4, label %L3, !dbg !28

L3:                                               ; preds = %top
; ┌ @ gcutils.jl:133 within `gc` @ gcutils.jl:133
   %ijl_gc_collect = load atomic ptr, ptr @jlplt_ijl_gc_collect_7026_got unordered, align 8, !dbg !29
   call void %ijl_gc_collect(i32 1), !dbg !29
   br label %L4, !dbg !29

L4:                                               ; preds = %L3, %top
   ret i64 %"n::Int64", !dbg !29
; └
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_collect_garbage_7024(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #2 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !19, !invariant.load !10, !alias.scope !33, !noalias !36, !nonnull !10, !dereferenceable !41, !align !41
  %.unbox = load i64, ptr addrspace(10) %1, align 8, !tbaa !42, !alias.scope !46, !noalias !47
  %2 = call swiftcc i64 @julia_collect_garbage_7023(ptr nonnull swiftself %pgcstack, i64 signext %.unbox)
  %3 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %4 = load ptr addrspace(10), ptr %3, align 8
  ret ptr addrspace(10) %4
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.value(metadata, metadata, metadata) #3

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #4

attributes #0 = { "julia.fname"="ijl_gc_collect" "julia.libidx"="3" }
attributes #1 = { "frame-pointer"="all" "julia.fsig"="collect_garbage(Int64)" "probe-stack"="inline-asm" }
attributes #2 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 2, !"Dwarf Version", i32 4}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !3, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!3 = !DIFile(filename: "julia", directory: ".")
!4 = distinct !DISubprogram(name: "collect_garbage", linkageName: "julia_collect_garbage_7023", scope: null, file: !5, line: 170, type: !6, scopeLine: 170, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !11)
!5 = !DIFile(filename: "kernels.jl", directory: ".")
!6 = !DISubroutineType(types: !7)
!7 = !{!8, !9, !8}
!8 = !DIBasicType(name: "Int64", size: 64, encoding: DW_ATE_unsigned)
!9 = !DICompositeType(tag: DW_TAG_structure_type, name: "#collect_garbage", align: 8, elements: !10, runtimeLang: DW_LANG_Julia, identifier: "140347869822288")
!10 = !{}
!11 = !{!12, !13}
!12 = !DILocalVariable(name: "#self#", arg: 1, scope: !4, file: !5, line: 170, type: !9)
!13 = !DILocalVariable(name: "n", arg: 2, scope: !4, file: !5, line: 170, type: !8)
!14 = !DILocation(line: 170, scope: !4)
!15 = !{!16, !16, i64 0}
!16 = !{!"jtbaa_gcframe", !17, i64 0}
!17 = !{!"jtbaa", !18, i64 0}
!18 = !{!"jtbaa"}
!19 = !{!20, !20, i64 0, i64 1}
!20 = !{!"jtbaa_const", !17, i64 0}
!21 = !DILocation(line: 83, scope: !22, inlinedAt: !25)
!22 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !23, file: !23, type: !24, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!23 = !DIFile(filename: "int.jl", directory: ".")
!24 = !DISubroutineType(types: !10)
!25 = !DILocation(line: 425, scope: !26, inlinedAt: !28)
!26 = distinct !DISubprogram(name: ">;", linkageName: ">", scope: !27, file: !27, type: !24, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!27 = !DIFile(filename: "operators.jl", directory: ".")
!28 = !DILocation(line: 171, scope: !4)
!29 = !DILocation(line: 133, scope: !30, inlinedAt: !32)
!30 = distinct !DISubprogram(name: "gc;", linkageName: "gc", scope: !31, file: !31, type: !24, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!31 = !DIFile(filename: "gcutils.jl", directory: ".")
!32 = !DILocation(line: 133, scope: !30, inlinedAt: !28)
!33 = !{!34}
!34 = !{!"jnoalias_const", !35}
!35 = !{!"jnoalias"}
!36 = !{!37, !38, !39, !40}
!37 = !{!"jnoalias_gcframe", !35}
!38 = !{!"jnoalias_stack", !35}
!39 = !{!"jnoalias_data", !35}
!40 = !{!"jnoalias_typemd", !35}
!41 = !{i64 8}
!42 = !{!43, !43, i64 0}
!43 = !{!"jtbaa_immut", !44, i64 0}
!44 = !{!"jtbaa_value", !45, i64 0}
!45 = !{!"jtbaa_data", !17, i64 0}
!46 = !{!39}
!47 = !{!37, !38, !40, !34}
