; ModuleID = 'half_plus_one'
source_filename = "half_plus_one"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@"+Core.Float64#7049" = private unnamed_addr constant ptr @"+Core.Float64#7049.jit", !julia.constgv !0

@"+Core.Float64#7049.jit" = private alias ptr, inttoptr (i64 140348027856864 to ptr)

; Function Signature: half_plus_one(Int64)
;  @ kernels.jl:175 within `half_plus_one`
define swiftcc double @julia_half_plus_one_7047(ptr nonnull swiftself %pgcstack_arg, i64 signext %"n::Int64") #0 !dbg !5 {
top:
  %sret_box = alloca i64, align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.value(metadata i64 %"n::Int64", metadata !14, metadata !DIExpression()), !dbg !15
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !16
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !20, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !15
  fence syncscope("singlethread") seq_cst
;  @ kernels.jl:176 within `half_plus_one`
  %1 = call swiftcc { ptr addrspace(10), i8 } @j_halve_7050(ptr noalias nocapture noundef %sret_box, ptr nonnull swiftself %pgcstack, i64 signext %"n::Int64"), !dbg !22
  %2 = extractvalue { ptr addrspace(10), i8 } %1, 0, !dbg !22
  %3 = extractvalue { ptr addrspace(10), i8 } %1, 1, !dbg !22
  %4 = addrspacecast ptr addrspace(10) %2 to ptr addrspace(11), !dbg !22
  %5 = addrspacecast ptr %sret_box to ptr addrspace(11), !dbg !22
  %6 = and i8 %3, -128, !dbg !22
  %7 = icmp eq i8 %6, 0, !dbg !22
  %8 = select i1 %7, ptr addrspace(11) %5, ptr addrspace(11) %4, !dbg !22
  %9 = and i8 %3, 127, !dbg !22
  %exactly_isa = icmp eq i8 %9, 1, !dbg !22
  %10 = xor i1 %exactly_isa, true, !dbg !22
  br i1 %10, label %L7, label %L4, !dbg !22

L4:                                               ; preds = %top
; ┌ @ float.jl:495 within `+`
   %.unbox = load double, ptr addrspace(11) %8, align 8, !dbg !23, !tbaa !27, !alias.scope !29, !noalias !32
   %11 = fadd double %.unbox, 1.000000e+00, !dbg !23
; └
  br label %L12, !dbg !22

L7:                                               ; preds = %top
; ┌ @ promotion.jl:433 within `+`
; │┌ @ promotion.jl:404 within `promote`
; ││┌ @ promotion.jl:379 within `_promote`
; │││┌ @ number.jl:7 within `convert`
; ││││┌ @ float.jl:245 within `Float64`
       %.unbox1 = load i64, ptr addrspace(11) %8, align 8, !dbg !37, !tbaa !27, !alias.scope !29, !noalias !32
       %12 = sitofp i64 %.unbox1 to double, !dbg !37
; │└└└└
; │ @ promotion.jl:433 within `+` @ float.jl:495
   %13 = fadd double %12, 1.000000e+00, !dbg !49
; └
  br label %L12, !dbg !22

L12:                                              ; preds = %L7, %L4
  %value_phi = phi double [ %11, %L4 ], [ %13, %L7 ]
  ret double %value_phi, !dbg !22
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_half_plus_one_7048(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !20, !invariant.load !0, !alias.scope !50, !noalias !51, !nonnull !0, !dereferenceable !52, !align !52
  %.unbox = load i64, ptr addrspace(10) %1, align 8, !tbaa !53, !alias.scope !57, !noalias !58
  %2 = call swiftcc double @julia_half_plus_one_7047(ptr nonnull swiftself %pgcstack, i64 signext %.unbox)
  %"+Core.Float64#7049" = load ptr, ptr @"+Core.Float64#7049", align 8, !tbaa !20, !invariant.load !0, !alias.scope !50, !noalias !51, !nonnull !0, !dereferenceable !59, !align !60
  %Float64 = ptrtoint ptr %"+Core.Float64#7049" to i64
  %3 = inttoptr i64 %Float64 to ptr
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %4 = addrspacecast ptr %3 to ptr addrspace(10)
  %"box::Float64" = call noalias nonnull align 8 dereferenceable(8) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task, i64 8, ptr addrspace(10) %4) #6
  %5 = addrspacecast ptr addrspace(10) %"box::Float64" to ptr addrspace(11)
  store double %2, ptr addrspace(11) %5, align 8, !tbaa !53, !alias.scope !57, !noalias !58
  ret ptr addrspace(10) %"box::Float64"
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10)) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.value(metadata, metadata, metadata) #3

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #4

; Function Signature: halve(Int64)
declare swiftcc { ptr addrspace(10), i8 } @j_halve_7050(ptr noalias nocapture noundef, ptr nonnull swiftself, i64 signext) #5

attributes #0 = { "frame-pointer"="all" "julia.fsig"="half_plus_one(Int64)" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #5 = { "frame-pointer"="all" "julia.fsig"="halve(Int64)" "probe-stack"="inline-asm" }
attributes #6 = { nounwind willreturn allockind("alloc,uninitialized") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!1, !2}
!llvm.dbg.cu = !{!3}

!0 = !{}
!1 = !{i32 2, !"Dwarf Version", i32 4}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !4, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!4 = !DIFile(filename: "julia", directory: ".")
!5 = distinct !DISubprogram(name: "half_plus_one", linkageName: "julia_half_plus_one_7047", scope: null, file: !6, line: 175, type: !7, scopeLine: 175, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !12)
!6 = !DIFile(filename: "kernels.jl", directory: ".")
!7 = !DISubroutineType(types: !8)
!8 = !{!9, !10, !11}
!9 = !DIBasicType(name: "Float64", size: 64, encoding: DW_ATE_unsigned)
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "#half_plus_one", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347869593680")
!11 = !DIBasicType(name: "Int64", size: 64, encoding: DW_ATE_unsigned)
!12 = !{!13, !14}
!13 = !DILocalVariable(name: "#self#", arg: 1, scope: !5, file: !6, line: 175, type: !10)
!14 = !DILocalVariable(name: "n", arg: 2, scope: !5, file: !6, line: 175, type: !11)
!15 = !DILocation(line: 175, scope: !5)
!16 = !{!17, !17, i64 0}
!17 = !{!"jtbaa_gcframe", !18, i64 0}
!18 = !{!"jtbaa", !19, i64 0}
!19 = !{!"jtbaa"}
!20 = !{!21, !21, i64 0, i64 1}
!21 = !{!"jtbaa_const", !18, i64 0}
!22 = !DILocation(line: 176, scope: !5)
!23 = !DILocation(line: 495, scope: !24, inlinedAt: !22)
!24 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !25, file: !25, type: !26, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!25 = !DIFile(filename: "float.jl", directory: ".")
!26 = !DISubroutineType(types: !0)
!27 = !{!28, !28, i64 0}
!28 = !{!"jtbaa_stack", !18, i64 0}
!29 = !{!30}
!30 = !{!"jnoalias_stack", !31}
!31 = !{!"jnoalias"}
!32 = !{!33, !34, !35, !36}
!33 = !{!"jnoalias_gcframe", !31}
!34 = !{!"jnoalias_data", !31}
!35 = !{!"jnoalias_typemd", !31}
!36 = !{!"jnoalias_const", !31}
!37 = !DILocation(line: 245, scope: !38, inlinedAt: !39)
!38 = distinct !DISubprogram(name: "Float64;", linkageName: "Float64", scope: !25, file: !25, type: !26, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!39 = !DILocation(line: 7, scope: !40, inlinedAt: !42)
!40 = distinct !DISubprogram(name: "convert;", linkageName: "convert", scope: !41, file: !41, type: !26, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!41 = !DIFile(filename: "number.jl", directory: ".")
!42 = !DILocation(line: 379, scope: !43, inlinedAt: !45)
!43 = distinct !DISubprogram(name: "_promote;", linkageName: "_promote", scope: !44, file: !44, type: !26, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!44 = !DIFile(filename: "promotion.jl", directory: ".")
!45 = !DILocation(line: 404, scope: !46, inlinedAt: !47)
!46 = distinct !DISubprogram(name: "promote;", linkageName: "promote", scope: !44, file: !44, type: !26, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!47 = !DILocation(line: 433, scope: !48, inlinedAt: !22)
!48 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !44, file: !44, type: !26, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!49 = !DILocation(line: 495, scope: !24, inlinedAt: !47)
!50 = !{!36}
!51 = !{!33, !30, !34, !35}
!52 = !{i64 8}
!53 = !{!54, !54, i64 0}
!54 = !{!"jtbaa_immut", !55, i64 0}
!55 = !{!"jtbaa_value", !56, i64 0}
!56 = !{!"jtbaa_data", !18, i64 0}
!57 = !{!34}
!58 = !{!33, !30, !35, !36}
!59 = !{i64 56}
!60 = !{i64 16}
