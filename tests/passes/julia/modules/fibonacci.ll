; ModuleID = 'fibonacci'
source_filename = "fibonacci"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

; Function Signature: fibonacci(Int64)
;  @ kernels.jl:135 within `fibonacci`
define swiftcc i64 @julia_fibonacci_5863(ptr nonnull swiftself %pgcstack_arg, i64 signext %"n::Int64") #0 !dbg !4 {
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
; ┌ @ int.jl:83 within `<`
   %1 = icmp slt i64 %"n::Int64", 2, !dbg !21
; └
  %2 = xor i1 %1, true, !dbg !14
  br i1 %2, label %L4, label %L3, !dbg !14

L3:                                               ; preds = %top
  ret i64 %"n::Int64", !dbg !14

L4:                                               ; preds = %top
; ┌ @ int.jl:86 within `-`
   %3 = sub i64 %"n::Int64", 1, !dbg !25
; └
;  @ kernels.jl:135 within `fibonacci` @ kernels.jl:135
; ┌ @ int.jl:83 within `<`
   %4 = icmp slt i64 %3, 2, !dbg !27
; └
  %5 = xor i1 %4, true, !dbg !28
  br i1 %5, label %L8, label %L7, !dbg !28

L7:                                               ; preds = %L4
  br label %L14, !dbg !28

L8:                                               ; preds = %L4
; ┌ @ int.jl:86 within `-`
   %6 = sub i64 %3, 1, !dbg !30
; └
  %7 = call swiftcc i64 @julia_fibonacci_5863(ptr nonnull swiftself %pgcstack, i64 signext %6), !dbg !28
; ┌ @ int.jl:86 within `-`
   %8 = sub i64 %3, 2, !dbg !30
; └
  %9 = call swiftcc i64 @julia_fibonacci_5863(ptr nonnull swiftself %pgcstack, i64 signext %8), !dbg !28
; ┌ @ int.jl:87 within `+`
   %10 = add i64 %7, %9, !dbg !31
   br label %L14, !dbg !31

L14:                                              ; preds = %L8, %L7
   %value_phi = phi i64 [ %3, %L7 ], [ %10, %L8 ]
; └
;  @ kernels.jl:135 within `fibonacci`
; ┌ @ int.jl:86 within `-`
   %11 = sub i64 %"n::Int64", 2, !dbg !25
; └
;  @ kernels.jl:135 within `fibonacci` @ kernels.jl:135
; ┌ @ int.jl:83 within `<`
   %12 = icmp slt i64 %11, 2, !dbg !27
; └
  %13 = xor i1 %12, true, !dbg !28
  br i1 %13, label %L19, label %L18, !dbg !28

L18:                                              ; preds = %L14
  br label %L25, !dbg !28

L19:                                              ; preds = %L14
; ┌ @ int.jl:86 within `-`
   %14 = sub i64 %11, 1, !dbg !30
; └
  %15 = call swiftcc i64 @julia_fibonacci_5863(ptr nonnull swiftself %pgcstack, i64 signext %14), !dbg !28
; ┌ @ int.jl:86 within `-`
   %16 = sub i64 %11, 2, !dbg !30
; └
  %17 = call swiftcc i64 @julia_fibonacci_5863(ptr nonnull swiftself %pgcstack, i64 signext %16), !dbg !28
; ┌ @ int.jl:87 within `+`
   %18 = add i64 %15, %17, !dbg !31
   br label %L25, !dbg !31

L25:                                              ; preds = %L19, %L18
   %value_phi1 = phi i64 [ %11, %L18 ], [ %18, %L19 ]
; └
;  @ kernels.jl:135 within `fibonacci`
; ┌ @ int.jl:87 within `+`
   %19 = add i64 %value_phi, %value_phi1, !dbg !33
   ret i64 %19, !dbg !33
; └
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_fibonacci_5864(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !19, !invariant.load !10, !alias.scope !34, !noalias !37, !nonnull !10, !dereferenceable !42, !align !42
  %.unbox = load i64, ptr addrspace(10) %1, align 8, !tbaa !43, !alias.scope !47, !noalias !48
  %2 = call swiftcc i64 @julia_fibonacci_5863(ptr nonnull swiftself %pgcstack, i64 signext %.unbox)
  %box_Int64 = call nonnull align 8 dereferenceable(8) ptr addrspace(10) @ijl_box_int64(i64 signext %2) #2
  ret ptr addrspace(10) %box_Int64
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nounwind willreturn memory(read, inaccessiblemem: readwrite)
declare nonnull align 8 dereferenceable(8) ptr addrspace(10) @ijl_box_int64(i64 signext) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.value(metadata, metadata, metadata) #3

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #4

attributes #0 = { "frame-pointer"="all" "julia.fsig"="fibonacci(Int64)" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nounwind willreturn memory(read, inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 2, !"Dwarf Version", i32 4}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !3, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!3 = !DIFile(filename: "julia", directory: ".")
!4 = distinct !DISubprogram(name: "fibonacci", linkageName: "julia_fibonacci_5863", scope: null, file: !5, line: 135, type: !6, scopeLine: 135, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !11)
!5 = !DIFile(filename: "kernels.jl", directory: ".")
!6 = !DISubroutineType(types: !7)
!7 = !{!8, !9, !8}
!8 = !DIBasicType(name: "Int64", size: 64, encoding: DW_ATE_unsigned)
!9 = !DICompositeType(tag: DW_TAG_structure_type, name: "#fibonacci", align: 8, elements: !10, runtimeLang: DW_LANG_Julia, identifier: "140347869816912")
!10 = !{}
!11 = !{!12, !13}
!12 = !DILocalVariable(name: "#self#", arg: 1, scope: !4, file: !5, line: 135, type: !9)
!13 = !DILocalVariable(name: "n", arg: 2, scope: !4, file: !5, line: 135, type: !8)
!14 = !DILocation(line: 135, scope: !4)
!15 = !{!16, !16, i64 0}
!16 = !{!"jtbaa_gcframe", !17, i64 0}
!17 = !{!"jtbaa", !18, i64 0}
!18 = !{!"jtbaa"}
!19 = !{!20, !20, i64 0, i64 1}
!20 = !{!"jtbaa_const", !17, i64 0}
!21 = !DILocation(line: 83, scope: !22, inlinedAt: !14)
!22 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !23, file: !23, type: !24, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!23 = !DIFile(filename: "int.jl", directory: ".")
!24 = !DISubroutineType(types: !10)
!25 = !DILocation(line: 86, scope: !26, inlinedAt: !14)
!26 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !23, file: !23, type: !24, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!27 = !DILocation(line: 83, scope: !22, inlinedAt: !28)
!28 = !DILocation(line: 135, scope: !29, inlinedAt: !14)
!29 = distinct !DISubprogram(name: "fibonacci;", linkageName: "fibonacci", scope: !5, file: !5, type: !24, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!30 = !DILocation(line: 86, scope: !26, inlinedAt: !28)
!31 = !DILocation(line: 87, scope: !32, inlinedAt: !28)
!32 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !23, file: !23, type: !24, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!33 = !DILocation(line: 87, scope: !32, inlinedAt: !14)
!34 = !{!35}
!35 = !{!"jnoalias_const", !36}
!36 = !{!"jnoalias"}
!37 = !{!38, !39, !40, !41}
!38 = !{!"jnoalias_gcframe", !36}
!39 = !{!"jnoalias_stack", !36}
!40 = !{!"jnoalias_data", !36}
!41 = !{!"jnoalias_typemd", !36}
!42 = !{i64 8}
!43 = !{!44, !44, i64 0}
!44 = !{!"jtbaa_immut", !45, i64 0}
!45 = !{!"jtbaa_value", !46, i64 0}
!46 = !{!"jtbaa_data", !17, i64 0}
!47 = !{!40}
!48 = !{!38, !39, !41, !35}
