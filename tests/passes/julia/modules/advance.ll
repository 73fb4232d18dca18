; ModuleID = 'advance'
source_filename = "advance"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@"+Main.Particle#1072" = private unnamed_addr constant ptr @"+Main.Particle#1072.jit", !julia.constgv !0

@"+Main.Particle#1072.jit" = private alias ptr, inttoptr (i64 140347870120080 to ptr)

; Function Signature: advance(Main.Particle, Float64)
;  @ kernels.jl:24 within `advance`
define swiftcc void @julia_advance_1070(ptr noalias nocapture noundef nonnull sret({ [3 x double], [3 x double], double }) align 8 dereferenceable(56) %sret_return, ptr nonnull swiftself %pgcstack_arg, ptr addrspace(11) nocapture noundef nonnull readonly align 8 dereferenceable(56) %"p::Particle", double %"dt::Float64") #0 !dbg !5 {
top:
  %"new::Tuple" = alloca [3 x double], align 8
  %"new::Particle" = alloca { [3 x double], [3 x double], double }, align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.declare(metadata ptr addrspace(11) %"p::Particle", metadata !17, metadata !DIExpression()), !dbg !19
  call void @llvm.dbg.value(metadata double %"dt::Float64", metadata !18, metadata !DIExpression()), !dbg !19
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !20
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !24, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !19
  fence syncscope("singlethread") seq_cst
; ┌ @ Base_compiler.jl:54 within `getproperty`
   %"p::Particle.velocity_ptr" = getelementptr inbounds i8, ptr addrspace(11) %"p::Particle", i32 24, !dbg !26
; └
; ┌ @ broadcast.jl:894 within `materialize`
; │┌ @ broadcast.jl:1124 within `copy`
; ││┌ @ ntuple.jl:52 within `ntuple`
; │││┌ @ broadcast.jl:1124 within `#copy##0`
; ││││┌ @ broadcast.jl:671 within `_broadcast_getindex`
; │││││┌ @ broadcast.jl:695 within `_getindex`
; ││││││┌ @ broadcast.jl:650 within `_broadcast_getindex`
; │││││││┌ @ number.jl:98 within `getindex`
          br i1 true, label %L6, label %L5, !dbg !30

L5:                                               ; preds = %top
          br label %L6, !dbg !30

L6:                                               ; preds = %L5, %top
          br label %L7, !dbg !30

L7:                                               ; preds = %L6
; ││││││││ @ tuple.jl:33 within `getindex`
          br label %L10, !dbg !48

L10:                                              ; preds = %L7
; ││││││└└
; ││││││ @ broadcast.jl:695 within `_getindex` @ broadcast.jl:696
; ││││││┌ @ broadcast.jl:671 within `_broadcast_getindex`
; │││││││┌ @ broadcast.jl:695 within `_getindex` @ broadcast.jl:696
; ││││││││┌ @ broadcast.jl:650 within `_broadcast_getindex`
; │││││││││┌ @ number.jl:98 within `getindex`
            br i1 true, label %L13, label %L12, !dbg !51

L12:                                              ; preds = %L10
            br label %L13, !dbg !51

L13:                                              ; preds = %L12, %L10
            br label %L14, !dbg !51

L14:                                              ; preds = %L13
; ││││││││││ @ tuple.jl:33 within `getindex`
            br label %L17, !dbg !57

L17:                                              ; preds = %L14
            br label %L18, !dbg !57

L18:                                              ; preds = %L17
            br label %L19, !dbg !57

L19:                                              ; preds = %L18
; │││││││└└└
; │││││││ @ broadcast.jl:672 within `_broadcast_getindex`
; │││││││┌ @ broadcast.jl:699 within `_broadcast_getindex_evalf`
; ││││││││┌ @ float.jl:497 within `*`
           %"p::Particle.velocity_ptr.unbox" = load double, ptr addrspace(11) %"p::Particle.velocity_ptr", align 8, !dbg !58, !tbaa !24, !invariant.load !0, !alias.scope !64, !noalias !67
           %1 = fmul double %"dt::Float64", %"p::Particle.velocity_ptr.unbox", !dbg !58
; │││││││└└
         br label %L21, !dbg !63

L21:                                              ; preds = %L19
         br label %L22, !dbg !63

L22:                                              ; preds = %L21
         br label %L23, !dbg !63

L23:                                              ; preds = %L22
; │││││└└
; │││││ @ broadcast.jl:672 within `_broadcast_getindex`
; │││││┌ @ broadcast.jl:699 within `_broadcast_getindex_evalf`
; ││││││┌ @ float.jl:495 within `+`
         %"p::Particle.unbox" = load double, ptr addrspace(11) %"p::Particle", align 8, !dbg !72, !tbaa !24, !invariant.load !0, !alias.scope !64, !noalias !67
         %2 = fadd double %"p::Particle.unbox", %1, !dbg !72
; │││││└└
       br label %L25, !dbg !75

L25:                                              ; preds = %L23
       br label %L26, !dbg !75

L26:                                              ; preds = %L25
; │││││ @ broadcast.jl:671 within `_broadcast_getindex`
; │││││┌ @ broadcast.jl:695 within `_getindex`
; ││││││┌ @ broadcast.jl:650 within `_broadcast_getindex`
; │││││││┌ @ number.jl:98 within `getindex`
          br i1 true, label %L29, label %L28, !dbg !30

L28:                                              ; preds = %L26
          br label %L29, !dbg !30

L29:                                              ; preds = %L28, %L26
          br label %L30, !dbg !30

L30:                                              ; preds = %L29
; ││││││││ @ tuple.jl:33 within `getindex`
          %"p::Particle[2]_ptr" = getelementptr inbounds i8, ptr addrspace(11) %"p::Particle", i32 8, !dbg !48
          br label %L33, !dbg !48

L33:                                              ; preds = %L30
; ││││││└└
; ││││││ @ broadcast.jl:695 within `_getindex` @ broadcast.jl:696
; ││││││┌ @ broadcast.jl:671 within `_broadcast_getindex`
; │││││││┌ @ broadcast.jl:695 within `_getindex` @ broadcast.jl:696
; ││││││││┌ @ broadcast.jl:650 within `_broadcast_getindex`
; │││││││││┌ @ number.jl:98 within `getindex`
            br i1 true, label %L36, label %L35, !dbg !51

L35:                                              ; preds = %L33
            br label %L36, !dbg !51

L36:                                              ; preds = %L35, %L33
            br label %L37, !dbg !51

L37:                                              ; preds = %L36
; ││││││││││ @ tuple.jl:33 within `getindex`
            %"p::Particle.velocity_ptr[2]_ptr" = getelementptr inbounds i8, ptr addrspace(11) %"p::Particle.velocity_ptr", i32 8, !dbg !57
            br label %L40, !dbg !57

L40:                                              ; preds = %L37
            br label %L41, !dbg !57

L41:                                              ; preds = %L40
            br label %L42, !dbg !57

L42:                                              ; preds = %L41
; │││││││└└└
; │││││││ @ broadcast.jl:672 within `_broadcast_getindex`
; │││││││┌ @ broadcast.jl:699 within `_broadcast_getindex_evalf`
; ││││││││┌ @ float.jl:497 within `*`
           %"p::Particle.velocity_ptr[2]_ptr.unbox" = load double, ptr addrspace(11) %"p::Particle.velocity_ptr[2]_ptr", align 8, !dbg !58, !tbaa !24, !invariant.load !0, !alias.scope !64, !noalias !67
           %3 = fmul double %"dt::Float64", %"p::Particle.velocity_ptr[2]_ptr.unbox", !dbg !58
; │││││││└└
         br label %L44, !dbg !63

L44:                                              ; preds = %L42
         br label %L45, !dbg !63

L45:                                              ; preds = %L44
         br label %L46, !dbg !63

L46:                                              ; preds = %L45
; │││││└└
; │││││ @ broadcast.jl:672 within `_broadcast_getindex`
; │││││┌ @ broadcast.jl:699 within `_broadcast_getindex_evalf`
; ││││││┌ @ float.jl:495 within `+`
         %"p::Particle[2]_ptr.unbox" = load double, ptr addrspace(11) %"p::Particle[2]_ptr", align 8, !dbg !72, !tbaa !24, !invariant.load !0, !alias.scope !64, !noalias !67
         %4 = fadd double %"p::Particle[2]_ptr.unbox", %3, !dbg !72
; │││││└└
       br label %L48, !dbg !75

L48:                                              ; preds = %L46
       br label %L49, !dbg !75

L49:                                              ; preds = %L48
; │││││ @ broadcast.jl:671 within `_broadcast_getindex`
; │││││┌ @ broadcast.jl:695 within `_getindex`
; ││││││┌ @ broadcast.jl:650 within `_broadcast_getindex`
; │││││││┌ @ number.jl:98 within `getindex`
          br i1 true, label %L52, label %L51, !dbg !30

L51:                                              ; preds = %L49
          br label %L52, !dbg !30

L52:                                              ; preds = %L51, %L49
          br label %L53, !dbg !30

L53:                                              ; preds = %L52
; ││││││││ @ tuple.jl:33 within `getindex`
          %"p::Particle[3]_ptr" = getelementptr inbounds i8, ptr addrspace(11) %"p::Particle", i32 16, !dbg !48
          br label %L56, !dbg !48

L56:                                              ; preds = %L53
; ││││││└└
; ││││││ @ broadcast.jl:695 within `_getindex` @ broadcast.jl:696
; ││││││┌ @ broadcast.jl:671 within `_broadcast_getindex`
; │││││││┌ @ broadcast.jl:695 within `_getindex` @ broadcast.jl:696
; ││││││││┌ @ broadcast.jl:650 within `_broadcast_getindex`
; │││││││││┌ @ number.jl:98 within `getindex`
            br i1 true, label %L59, label %L58, !dbg !51

L58:                                              ; preds = %L56
            br label %L59, !dbg !51

L59:                                              ; preds = %L58, %L56
            br label %L60, !dbg !51

L60:                                              ; preds = %L59
; ││││││││││ @ tuple.jl:33 within `getindex`
            %"p::Particle.velocity_ptr[3]_ptr" = getelementptr inbounds i8, ptr addrspace(11) %"p::Particle.velocity_ptr", i32 16, !dbg !57
            br label %L63, !dbg !57

L63:                                              ; preds = %L60
            br label %L64, !dbg !57

L64:                                              ; preds = %L63
            br label %L65, !dbg !57

L65:                                              ; preds = %L64
; │││││││└└└
; │││││││ @ broadcast.jl:672 within `_broadcast_getindex`
; │││││││┌ @ broadcast.jl:699 within `_broadcast_getindex_evalf`
; ││││││││┌ @ float.jl:497 within `*`
           %"p::Particle.velocity_ptr[3]_ptr.unbox" = load double, ptr addrspace(11) %"p::Particle.velocity_ptr[3]_ptr", align 8, !dbg !58, !tbaa !24, !invariant.load !0, !alias.scope !64, !noalias !67
           %5 = fmul double %"dt::Float64", %"p::Particle.velocity_ptr[3]_ptr.unbox", !dbg !58
; │││││││└└
         br label %L67, !dbg !63

L67:                                              ; preds = %L65
         br label %L68, !dbg !63

L68:                                              ; preds = %L67
         br label %L69, !dbg !63

L69:                                              ; preds = %L68
; │││││└└
; │││││ @ broadcast.jl:672 within `_broadcast_getindex`
; │││││┌ @ broadcast.jl:699 within `_broadcast_getindex_evalf`
; ││││││┌ @ float.jl:495 within `+`
         %"p::Particle[3]_ptr.unbox" = load double, ptr addrspace(11) %"p::Particle[3]_ptr", align 8, !dbg !72, !tbaa !24, !invariant.load !0, !alias.scope !64, !noalias !67
         %6 = fadd double %"p::Particle[3]_ptr.unbox", %5, !dbg !72
; │││││└└
       br label %L71, !dbg !75

L71:                                              ; preds = %L69
       br label %L72, !dbg !75

L72:                                              ; preds = %L71
; │││└└
     %7 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !41
     store double %2, ptr %7, align 8, !dbg !41, !tbaa !76, !alias.scope !78, !noalias !79
     %8 = getelementptr inbounds i8, ptr %"new::Tuple", i32 8, !dbg !41
     store double %4, ptr %8, align 8, !dbg !41, !tbaa !76, !alias.scope !78, !noalias !79
     %9 = getelementptr inbounds i8, ptr %"new::Tuple", i32 16, !dbg !41
     store double %6, ptr %9, align 8, !dbg !41, !tbaa !76, !alias.scope !78, !noalias !79
     br label %L74, !dbg !41

L74:                                              ; preds = %L72
; ││└
    br label %L75, !dbg !44

L75:                                              ; preds = %L74
    br label %L76, !dbg !44

L76:                                              ; preds = %L75
; └└
; ┌ @ Base_compiler.jl:54 within `getproperty`
   %"p::Particle.velocity_ptr1" = getelementptr inbounds i8, ptr addrspace(11) %"p::Particle", i32 24, !dbg !26
   %"p::Particle.mass_ptr" = getelementptr inbounds i8, ptr addrspace(11) %"p::Particle", i32 48, !dbg !26
; └
; ┌ @ kernels.jl:4 within `Particle`
   %10 = getelementptr inbounds i8, ptr %"new::Particle", i32 0, !dbg !80
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 8 %"new::Tuple", i64 24, i1 false), !dbg !80, !tbaa !76, !alias.scope !78, !noalias !79
   %11 = getelementptr inbounds i8, ptr %"new::Particle", i32 24, !dbg !80
   call void @llvm.memcpy.p0.p11.i64(ptr align 8 %11, ptr addrspace(11) align 8 %"p::Particle.velocity_ptr1", i64 24, i1 false), !dbg !80, !tbaa !82, !alias.scope !83, !noalias !84
   %12 = getelementptr inbounds i8, ptr %"new::Particle", i32 48, !dbg !80
   call void @llvm.memcpy.p0.p11.i64(ptr align 8 %12, ptr addrspace(11) align 8 %"p::Particle.mass_ptr", i64 8, i1 false), !dbg !80, !tbaa !82, !alias.scope !83, !noalias !84
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %sret_return, ptr align 8 %"new::Particle", i64 56, i1 false), !dbg !80
   ret void, !dbg !80
; └
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_advance_1071(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %sret_box = alloca [7 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !24, !invariant.load !0, !alias.scope !64, !noalias !67, !nonnull !0, !dereferenceable !85, !align !86
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !24, !invariant.load !0, !alias.scope !64, !noalias !67, !nonnull !0, !dereferenceable !86, !align !86
  %4 = addrspacecast ptr addrspace(10) %1 to ptr addrspace(11)
  %.unbox = load double, ptr addrspace(10) %3, align 8, !tbaa !87, !alias.scope !91, !noalias !92
  call swiftcc void @julia_advance_1070(ptr noalias nocapture noundef sret({ [3 x double], [3 x double], double }) %sret_box, ptr nonnull swiftself %pgcstack, ptr addrspace(11) nocapture readonly %4, double %.unbox)
  %"+Main.Particle#1072" = load ptr, ptr @"+Main.Particle#1072", align 8, !tbaa !24, !invariant.load !0, !alias.scope !64, !noalias !67, !nonnull !0, !dereferenceable !85, !align !93
  %Particle = ptrtoint ptr %"+Main.Particle#1072" to i64
  %5 = inttoptr i64 %Particle to ptr
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %6 = addrspacecast ptr %5 to ptr addrspace(10)
  %"box::Particle" = call noalias nonnull align 8 dereferenceable(56) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task, i64 56, ptr addrspace(10) %6) #6
  %7 = addrspacecast ptr addrspace(10) %"box::Particle" to ptr addrspace(11)
  call void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) align 8 %7, ptr align 8 %sret_box, i64 56, i1 false), !tbaa !82, !alias.scope !94, !noalias !95
  ret ptr addrspace(10) %"box::Particle"
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10)) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.value(metadata, metadata, metadata) #4

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #3

attributes #0 = { "frame-pointer"="all" "julia.fsig"="advance(Main.Particle, Float64)" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #6 = { nounwind willreturn allockind("alloc,uninitialized") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!1, !2}
!llvm.dbg.cu = !{!3}

!0 = !{}
!1 = !{i32 2, !"Dwarf Version", i32 4}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !4, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!4 = !DIFile(filename: "julia", directory: ".")
!5 = distinct !DISubprogram(name: "advance", linkageName: "julia_advance_1070", scope: null, file: !6, line: 24, type: !7, scopeLine: 24, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !15)
!6 = !DIFile(filename: "kernels.jl", directory: ".")
!7 = !DISubroutineType(types: !8)
!8 = !{!9, !14, !9, !13}
!9 = !DICompositeType(tag: DW_TAG_structure_type, name: "Particle", size: 448, align: 64, elements: !10, runtimeLang: DW_LANG_Julia, identifier: "140347870120080")
!10 = !{!11, !11, !13}
!11 = !DICompositeType(tag: DW_TAG_structure_type, name: "Tuple", size: 192, align: 64, elements: !12, runtimeLang: DW_LANG_Julia, identifier: "140347942128816")
!12 = !{!13, !13, !13}
!13 = !DIBasicType(name: "Float64", size: 64, encoding: DW_ATE_unsigned)
!14 = !DICompositeType(tag: DW_TAG_structure_type, name: "#advance", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347870126096")
!15 = !{!16, !17, !18}
!16 = !DILocalVariable(name: "#self#", arg: 2, scope: !5, file: !6, line: 24, type: !14)
!17 = !DILocalVariable(name: "p", arg: 3, scope: !5, file: !6, line: 24, type: !9)
!18 = !DILocalVariable(name: "dt", arg: 4, scope: !5, file: !6, line: 24, type: !13)
!19 = !DILocation(line: 24, scope: !5)
!20 = !{!21, !21, i64 0}
!21 = !{!"jtbaa_gcframe", !22, i64 0}
!22 = !{!"jtbaa", !23, i64 0}
!23 = !{!"jtbaa"}
!24 = !{!25, !25, i64 0, i64 1}
!25 = !{!"jtbaa_const", !22, i64 0}
!26 = !DILocation(line: 54, scope: !27, inlinedAt: !19)
!27 = distinct !DISubprogram(name: "getproperty;", linkageName: "getproperty", scope: !28, file: !28, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!28 = !DIFile(filename: "Base_compiler.jl", directory: ".")
!29 = !DISubroutineType(types: !0)
!30 = !DILocation(line: 98, scope: !31, inlinedAt: !33)
!31 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !32, file: !32, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!32 = !DIFile(filename: "number.jl", directory: ".")
!33 = !DILocation(line: 650, scope: !34, inlinedAt: !36)
!34 = distinct !DISubprogram(name: "_broadcast_getindex;", linkageName: "_broadcast_getindex", scope: !35, file: !35, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!35 = !DIFile(filename: "broadcast.jl", directory: ".")
!36 = !DILocation(line: 695, scope: !37, inlinedAt: !38)
!37 = distinct !DISubprogram(name: "_getindex;", linkageName: "_getindex", scope: !35, file: !35, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!38 = !DILocation(line: 671, scope: !34, inlinedAt: !39)
!39 = !DILocation(line: 1124, scope: !40, inlinedAt: !41)
!40 = distinct !DISubprogram(name: "#copy##0;", linkageName: "#copy##0", scope: !35, file: !35, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!41 = !DILocation(line: 52, scope: !42, inlinedAt: !44)
!42 = distinct !DISubprogram(name: "ntuple;", linkageName: "ntuple", scope: !43, file: !43, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!43 = !DIFile(filename: "ntuple.jl", directory: ".")
!44 = !DILocation(line: 1124, scope: !45, inlinedAt: !46)
!45 = distinct !DISubprogram(name: "copy;", linkageName: "copy", scope: !35, file: !35, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!46 = !DILocation(line: 894, scope: !47, inlinedAt: !19)
!47 = distinct !DISubprogram(name: "materialize;", linkageName: "materialize", scope: !35, file: !35, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!48 = !DILocation(line: 33, scope: !49, inlinedAt: !33)
!49 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !50, file: !50, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!50 = !DIFile(filename: "tuple.jl", directory: ".")
!51 = !DILocation(line: 98, scope: !31, inlinedAt: !52)
!52 = !DILocation(line: 650, scope: !34, inlinedAt: !53)
!53 = !DILocation(line: 696, scope: !37, inlinedAt: !54)
!54 = !DILocation(line: 695, scope: !37, inlinedAt: !55)
!55 = !DILocation(line: 671, scope: !34, inlinedAt: !56)
!56 = !DILocation(line: 696, scope: !37, inlinedAt: !36)
!57 = !DILocation(line: 33, scope: !49, inlinedAt: !52)
!58 = !DILocation(line: 497, scope: !59, inlinedAt: !61)
!59 = distinct !DISubprogram(name: "*;", linkageName: "*", scope: !60, file: !60, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!60 = !DIFile(filename: "float.jl", directory: ".")
!61 = !DILocation(line: 699, scope: !62, inlinedAt: !63)
!62 = distinct !DISubprogram(name: "_broadcast_getindex_evalf;", linkageName: "_broadcast_getindex_evalf", scope: !35, file: !35, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!63 = !DILocation(line: 672, scope: !34, inlinedAt: !56)
!64 = !{!65}
!65 = !{!"jnoalias_const", !66}
!66 = !{!"jnoalias"}
!67 = !{!68, !69, !70, !71}
!68 = !{!"jnoalias_gcframe", !66}
!69 = !{!"jnoalias_stack", !66}
!70 = !{!"jnoalias_data", !66}
!71 = !{!"jnoalias_typemd", !66}
!72 = !DILocation(line: 495, scope: !73, inlinedAt: !74)
!73 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !60, file: !60, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!74 = !DILocation(line: 699, scope: !62, inlinedAt: !75)
!75 = !DILocation(line: 672, scope: !34, inlinedAt: !39)
!76 = !{!77, !77, i64 0}
!77 = !{!"jtbaa_stack", !22, i64 0}
!78 = !{!69}
!79 = !{!68, !70, !71, !65}
!80 = !DILocation(line: 4, scope: !81, inlinedAt: !19)
!81 = distinct !DISubprogram(name: "Particle;", linkageName: "Particle", scope: !6, file: !6, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!82 = !{!22, !22, i64 0}
!83 = !{!65, !69}
!84 = !{!68, !70, !71}
!85 = !{i64 56}
!86 = !{i64 8}
!87 = !{!88, !88, i64 0}
!88 = !{!"jtbaa_immut", !89, i64 0}
!89 = !{!"jtbaa_value", !90, i64 0}
!90 = !{!"jtbaa_data", !22, i64 0}
!91 = !{!70}
!92 = !{!68, !69, !71, !65}
!93 = !{i64 16}
!94 = !{!68, !70}
!95 = !{!69, !71, !65}
