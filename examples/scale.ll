; ModuleID = 'scale!'
source_filename = "scale!"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@jl_nothing = external constant ptr

; Function Signature: scale!(Ptr{Float32}, Int64)
;  @ stdin:4 within `scale!`
define swiftcc void @"julia_scale!_136"(ptr nonnull swiftself %pgcstack_arg, ptr %"values::Ptr", i64 signext %"count::Int64") #0 !dbg !4 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.value(metadata ptr %"values::Ptr", metadata !15, metadata !DIExpression()), !dbg !17
  call void @llvm.dbg.value(metadata i64 %"count::Int64", metadata !16, metadata !DIExpression()), !dbg !17
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !18
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !22, !invariant.load !9
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !17
  fence syncscope("singlethread") seq_cst
;  @ stdin:5 within `scale!`
; ┌ @ range.jl:5 within `Colon`
; │┌ @ range.jl:415 within `UnitRange`
; ││┌ @ range.jl:426 within `unitrange_last`
; │││┌ @ operators.jl:472 within `>=`
; ││││┌ @ int.jl:520 within `<=`
       %1 = icmp sle i64 1, %"count::Int64", !dbg !24
; │││└└
     %2 = xor i1 %1, true, !dbg !31
     br i1 %2, label %L4, label %L3, !dbg !31

L3:                                               ; preds = %top
     br label %L5, !dbg !31

L4:                                               ; preds = %top
; └└└
;  @ stdin:7 within `scale!`
; ┌ @ range.jl:922 within `iterate`
; │┌ @ int.jl:87 within `+`
    br label %L5, !dbg !39

L5:                                               ; preds = %L4, %L3
    %value_phi = phi i64 [ %"count::Int64", %L3 ], [ 0, %L4 ]
; └└
;  @ stdin:5 within `scale!`
; ┌ @ range.jl:5 within `Colon`
; │┌ @ range.jl:415 within `UnitRange`
    br label %L7, !dbg !34

L7:                                               ; preds = %L5
    br label %L8, !dbg !34

L8:                                               ; preds = %L7
; └└
; ┌ @ range.jl:917 within `iterate`
; │┌ @ range.jl:688 within `isempty`
; ││┌ @ operators.jl:425 within `>`
; │││┌ @ int.jl:83 within `<`
      %3 = icmp slt i64 %value_phi, 1, !dbg !44
; │└└└
   %4 = xor i1 %3, true, !dbg !50
   br i1 %4, label %L11, label %L10, !dbg !50

L10:                                              ; preds = %L8
   br label %L12, !dbg !50

L11:                                              ; preds = %L8
   br label %L12, !dbg !50

L12:                                              ; preds = %L11, %L10
   %value_phi1 = phi i8 [ 1, %L10 ], [ 0, %L11 ]
   %value_phi2 = phi i64 [ 1, %L11 ], [ undef, %L10 ]
   %value_phi3 = phi i64 [ 1, %L11 ], [ undef, %L10 ]
; └
  %5 = trunc i8 %value_phi1 to i1, !dbg !38
  %6 = xor i1 %5, true, !dbg !38
  %7 = xor i1 %6, true, !dbg !38
  br i1 %7, label %L33, label %L12.L17_crit_edge, !dbg !38

L12.L17_crit_edge:                                ; preds = %L12
; ┌ @ range.jl:917 within `iterate`
   br label %L17, !dbg !50

L17:                                              ; preds = %L12.L17_crit_edge, %L32
   %value_phi4 = phi i64 [ %value_phi2, %L12.L17_crit_edge ], [ %value_phi6, %L32 ]
   %value_phi5 = phi i64 [ %value_phi3, %L12.L17_crit_edge ], [ %value_phi7, %L32 ]
; └
;  @ stdin:6 within `scale!`
  %pointerref_idx = sub i64 %value_phi4, 1, !dbg !51
  %8 = getelementptr inbounds float, ptr %"values::Ptr", i64 %pointerref_idx, !dbg !51
  %pointerref = load float, ptr %8, align 4, !dbg !51, !tbaa !52, !alias.scope !54, !noalias !57
; ┌ @ promotion.jl:434 within `*` @ float.jl:497
   %9 = fmul float 2.000000e+00, %pointerref, !dbg !62
; └
  %pointerset_idx = sub i64 %value_phi4, 1, !dbg !51
  %10 = getelementptr inbounds float, ptr %"values::Ptr", i64 %pointerset_idx, !dbg !51
  store float %9, ptr %10, align 4, !dbg !51, !tbaa !52, !alias.scope !54, !noalias !57
;  @ stdin:7 within `scale!`
; ┌ @ range.jl:921 within `iterate`
; │┌ @ promotion.jl:637 within `==`
    %11 = icmp eq i64 %value_phi5, %value_phi, !dbg !68
; │└
   %12 = xor i1 %11, true, !dbg !70
   br i1 %12, label %L25, label %L24, !dbg !70

L24:                                              ; preds = %L17
   br label %L27, !dbg !70

L25:                                              ; preds = %L17
; │ @ range.jl:922 within `iterate`
; │┌ @ int.jl:87 within `+`
    %13 = add i64 %value_phi5, 1, !dbg !39
; │└
; │ @ range.jl:921 within `iterate`
   br label %L27, !dbg !70

L27:                                              ; preds = %L25, %L24
   %value_phi6 = phi i64 [ %13, %L25 ], [ undef, %L24 ]
   %value_phi7 = phi i64 [ %13, %L25 ], [ undef, %L24 ]
   %value_phi8 = phi i8 [ 1, %L24 ], [ 0, %L25 ]
; └
  %14 = trunc i8 %value_phi8 to i1, !dbg !43
  %15 = xor i1 %14, true, !dbg !43
  %16 = xor i1 %15, true, !dbg !43
  br i1 %16, label %L33, label %L32, !dbg !43

L32:                                              ; preds = %L27
;  @ stdin:5 within `scale!`
; ┌ @ range.jl:917 within `iterate`
   br label %L17, !dbg !50

L33:                                              ; preds = %L27, %L12
; └
;  @ stdin:7 within `scale!`
  ret void, !dbg !43
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @"jfptr_scale!_137"(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !22, !invariant.load !9, !alias.scope !71, !noalias !72, !nonnull !9, !dereferenceable !73, !align !73
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !22, !invariant.load !9, !alias.scope !71, !noalias !72, !nonnull !9, !dereferenceable !73, !align !73
  %.unbox = load ptr, ptr addrspace(10) %1, align 8, !tbaa !74, !alias.scope !54, !noalias !57
  %.unbox1 = load i64, ptr addrspace(10) %3, align 8, !tbaa !74, !alias.scope !54, !noalias !57
  call swiftcc void @"julia_scale!_136"(ptr nonnull swiftself %pgcstack, ptr %.unbox, i64 signext %.unbox1)
  %jl_nothing = load ptr, ptr @jl_nothing, align 8, !tbaa !22, !invariant.load !9, !alias.scope !71, !noalias !72, !nonnull !9
  %4 = addrspacecast ptr %jl_nothing to ptr addrspace(10)
  ret ptr addrspace(10) %4
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.value(metadata, metadata, metadata) #2

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #3

attributes #0 = { "frame-pointer"="all" "julia.fsig"="scale!(Ptr{Float32}, Int64)" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 2, !"Dwarf Version", i32 4}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !3, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!3 = !DIFile(filename: "julia", directory: ".")
!4 = distinct !DISubprogram(name: "scale!", linkageName: "julia_scale!_136", scope: null, file: !5, line: 4, type: !6, scopeLine: 4, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !13)
!5 = !DIFile(filename: "stdin", directory: ".")
!6 = !DISubroutineType(types: !7)
!7 = !{!8, !10, !11, !12}
!8 = !DICompositeType(tag: DW_TAG_structure_type, name: "Nothing", align: 8, elements: !9, runtimeLang: DW_LANG_Julia, identifier: "139896263572480")
!9 = !{}
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "#scale!", align: 8, elements: !9, runtimeLang: DW_LANG_Julia, identifier: "139896106080400")
!11 = !DIBasicType(name: "Ptr", size: 64, encoding: DW_ATE_unsigned)
!12 = !DIBasicType(name: "Int64", size: 64, encoding: DW_ATE_unsigned)
!13 = !{!14, !15, !16}
!14 = !DILocalVariable(name: "#self#", arg: 1, scope: !4, file: !5, line: 4, type: !10)
!15 = !DILocalVariable(name: "values", arg: 2, scope: !4, file: !5, line: 4, type: !11)
!16 = !DILocalVariable(name: "count", arg: 3, scope: !4, file: !5, line: 4, type: !12)
!17 = !DILocation(line: 4, scope: !4)
!18 = !{!19, !19, i64 0}
!19 = !{!"jtbaa_gcframe", !20, i64 0}
!20 = !{!"jtbaa", !21, i64 0}
!21 = !{!"jtbaa"}
!22 = !{!23, !23, i64 0, i64 1}
!23 = !{!"jtbaa_const", !20, i64 0}
!24 = !DILocation(line: 520, scope: !25, inlinedAt: !28)
!25 = distinct !DISubprogram(name: "<=;", linkageName: "<=", scope: !26, file: !26, type: !27, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!26 = !DIFile(filename: "int.jl", directory: ".")
!27 = !DISubroutineType(types: !9)
!28 = !DILocation(line: 472, scope: !29, inlinedAt: !31)
!29 = distinct !DISubprogram(name: ">=;", linkageName: ">=", scope: !30, file: !30, type: !27, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!30 = !DIFile(filename: "operators.jl", directory: ".")
!31 = !DILocation(line: 426, scope: !32, inlinedAt: !34)
!32 = distinct !DISubprogram(name: "unitrange_last;", linkageName: "unitrange_last", scope: !33, file: !33, type: !27, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!33 = !DIFile(filename: "range.jl", directory: ".")
!34 = !DILocation(line: 415, scope: !35, inlinedAt: !36)
!35 = distinct !DISubprogram(name: "UnitRange;", linkageName: "UnitRange", scope: !33, file: !33, type: !27, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!36 = !DILocation(line: 5, scope: !37, inlinedAt: !38)
!37 = distinct !DISubprogram(name: "Colon;", linkageName: "Colon", scope: !33, file: !33, type: !27, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!38 = !DILocation(line: 5, scope: !4)
!39 = !DILocation(line: 87, scope: !40, inlinedAt: !41)
!40 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !26, file: !26, type: !27, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!41 = !DILocation(line: 922, scope: !42, inlinedAt: !43)
!42 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !33, file: !33, type: !27, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!43 = !DILocation(line: 7, scope: !4)
!44 = !DILocation(line: 83, scope: !45, inlinedAt: !46)
!45 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !26, file: !26, type: !27, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!46 = !DILocation(line: 425, scope: !47, inlinedAt: !48)
!47 = distinct !DISubprogram(name: ">;", linkageName: ">", scope: !30, file: !30, type: !27, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!48 = !DILocation(line: 688, scope: !49, inlinedAt: !50)
!49 = distinct !DISubprogram(name: "isempty;", linkageName: "isempty", scope: !33, file: !33, type: !27, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!50 = !DILocation(line: 917, scope: !42, inlinedAt: !38)
!51 = !DILocation(line: 6, scope: !4)
!52 = !{!53, !53, i64 0}
!53 = !{!"jtbaa_data", !20, i64 0}
!54 = !{!55}
!55 = !{!"jnoalias_data", !56}
!56 = !{!"jnoalias"}
!57 = !{!58, !59, !60, !61}
!58 = !{!"jnoalias_gcframe", !56}
!59 = !{!"jnoalias_stack", !56}
!60 = !{!"jnoalias_typemd", !56}
!61 = !{!"jnoalias_const", !56}
!62 = !DILocation(line: 497, scope: !63, inlinedAt: !65)
!63 = distinct !DISubprogram(name: "*;", linkageName: "*", scope: !64, file: !64, type: !27, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!64 = !DIFile(filename: "float.jl", directory: ".")
!65 = !DILocation(line: 434, scope: !66, inlinedAt: !51)
!66 = distinct !DISubprogram(name: "*;", linkageName: "*", scope: !67, file: !67, type: !27, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!67 = !DIFile(filename: "promotion.jl", directory: ".")
!68 = !DILocation(line: 637, scope: !69, inlinedAt: !70)
!69 = distinct !DISubprogram(name: "==;", linkageName: "==", scope: !67, file: !67, type: !27, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!70 = !DILocation(line: 921, scope: !42, inlinedAt: !43)
!71 = !{!61}
!72 = !{!58, !59, !55, !60}
!73 = !{i64 8}
!74 = !{!75, !75, i64 0}
!75 = !{!"jtbaa_immut", !76, i64 0}
!76 = !{!"jtbaa_value", !53, i64 0}
