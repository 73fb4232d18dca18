; ModuleID = 'pick'
source_filename = "pick"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@"+Core.Tuple#2260" = private unnamed_addr constant ptr @"+Core.Tuple#2260.jit", !julia.constgv !0

@"+Core.Tuple#2260.jit" = private alias ptr, inttoptr (i64 140347945347888 to ptr)

; Function Signature: pick(NTuple{4, Int64}, Int64)
;  @ kernels.jl:42 within `pick`
define swiftcc i64 @julia_pick_2258(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(11) nocapture noundef nonnull readonly align 8 dereferenceable(32) %"t::Tuple", i64 signext %"i::Int64") #0 !dbg !5 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.declare(metadata ptr addrspace(11) %"t::Tuple", metadata !15, metadata !DIExpression()), !dbg !17
  call void @llvm.dbg.value(metadata i64 %"i::Int64", metadata !16, metadata !DIExpression()), !dbg !17
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !18
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !22, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !17
  fence syncscope("singlethread") seq_cst
; ┌ @ tuple.jl:33 within `getindex`
   %1 = sub i64 %"i::Int64", 1, !dbg !24
   %boundscheck = icmp ult i64 %1, 4, !dbg !24
   br i1 %boundscheck, label %pass, label %fail, !dbg !24

fail:                                             ; preds = %top
   %"+Core.Tuple#2260" = load ptr, ptr @"+Core.Tuple#2260", align 8, !dbg !24, !tbaa !22, !invariant.load !0, !alias.scope !28, !noalias !31, !nonnull !0, !dereferenceable !36, !align !37
   call void @ijl_bounds_error_unboxed_int(ptr addrspace(11) %"t::Tuple", ptr %"+Core.Tuple#2260", i64 %"i::Int64"), !dbg !24
   unreachable, !dbg !24

pass:                                             ; preds = %top
   %2 = getelementptr inbounds i64, ptr addrspace(11) %"t::Tuple", i64 %1, !dbg !24
   %.unbox = load i64, ptr addrspace(11) %2, align 8, !dbg !24, !tbaa !22, !invariant.load !0, !alias.scope !28, !noalias !31
   ret i64 %.unbox, !dbg !24
; └
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_pick_2259(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !22, !invariant.load !0, !alias.scope !28, !noalias !31, !nonnull !0, !dereferenceable !38, !align !39
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !22, !invariant.load !0, !alias.scope !28, !noalias !31, !nonnull !0, !dereferenceable !39, !align !39
  %4 = addrspacecast ptr addrspace(10) %1 to ptr addrspace(11)
  %.unbox = load i64, ptr addrspace(10) %3, align 8, !tbaa !40, !alias.scope !44, !noalias !45
  %5 = call swiftcc i64 @julia_pick_2258(ptr nonnull swiftself %pgcstack, ptr addrspace(11) nocapture readonly %4, i64 signext %.unbox)
  %box_Int64 = call nonnull align 8 dereferenceable(8) ptr addrspace(10) @ijl_box_int64(i64 signext %5) #2
  ret ptr addrspace(10) %box_Int64
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nounwind willreturn memory(read, inaccessiblemem: readwrite)
declare nonnull align 8 dereferenceable(8) ptr addrspace(10) @ijl_box_int64(i64 signext) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.value(metadata, metadata, metadata) #3

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #4

; Function Attrs: noreturn
declare void @ijl_bounds_error_unboxed_int(ptr addrspace(11), ptr, i64) #5

attributes #0 = { "frame-pointer"="all" "julia.fsig"="pick(NTuple{4, Int64}, Int64)" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nounwind willreturn memory(read, inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #5 = { noreturn }

!llvm.module.flags = !{!1, !2}
!llvm.dbg.cu = !{!3}

!0 = !{}
!1 = !{i32 2, !"Dwarf Version", i32 4}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !4, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!4 = !DIFile(filename: "julia", directory: ".")
!5 = distinct !DISubprogram(name: "pick", linkageName: "julia_pick_2258", scope: null, file: !6, line: 42, type: !7, scopeLine: 42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !13)
!6 = !DIFile(filename: "kernels.jl", directory: ".")
!7 = !DISubroutineType(types: !8)
!8 = !{!9, !10, !11, !9}
!9 = !DIBasicType(name: "Int64", size: 64, encoding: DW_ATE_unsigned)
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "#pick", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347870128656")
!11 = !DICompositeType(tag: DW_TAG_structure_type, name: "Tuple", size: 256, align: 64, elements: !12, runtimeLang: DW_LANG_Julia, identifier: "140347945347888")
!12 = !{!9, !9, !9, !9}
!13 = !{!14, !15, !16}
!14 = !DILocalVariable(name: "#self#", arg: 1, scope: !5, file: !6, line: 42, type: !10)
!15 = !DILocalVariable(name: "t", arg: 2, scope: !5, file: !6, line: 42, type: !11)
!16 = !DILocalVariable(name: "i", arg: 3, scope: !5, file: !6, line: 42, type: !9)
!17 = !DILocation(line: 42, scope: !5)
!18 = !{!19, !19, i64 0}
!19 = !{!"jtbaa_gcframe", !20, i64 0}
!20 = !{!"jtbaa", !21, i64 0}
!21 = !{!"jtbaa"}
!22 = !{!23, !23, i64 0, i64 1}
!23 = !{!"jtbaa_const", !20, i64 0}
!24 = !DILocation(line: 33, scope: !25, inlinedAt: !17)
!25 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !26, file: !26, type: !27, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!26 = !DIFile(filename: "tuple.jl", directory: ".")
!27 = !DISubroutineType(types: !0)
!28 = !{!29}
!29 = !{!"jnoalias_const", !30}
!30 = !{!"jnoalias"}
!31 = !{!32, !33, !34, !35}
!32 = !{!"jnoalias_gcframe", !30}
!33 = !{!"jnoalias_stack", !30}
!34 = !{!"jnoalias_data", !30}
!35 = !{!"jnoalias_typemd", !30}
!36 = !{i64 56}
!37 = !{i64 16}
!38 = !{i64 32}
!39 = !{i64 8}
!40 = !{!41, !41, i64 0}
!41 = !{!"jtbaa_immut", !42, i64 0}
!42 = !{!"jtbaa_value", !43, i64 0}
!43 = !{!"jtbaa_data", !20, i64 0}
!44 = !{!34}
!45 = !{!32, !33, !35, !29}
