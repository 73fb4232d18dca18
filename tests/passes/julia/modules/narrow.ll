; ModuleID = 'narrow'
source_filename = "narrow"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@jl_diverror_exception = external constant ptr
@"jl_sym#trunc#6708" = private unnamed_addr constant ptr @"jl_sym#trunc#6708.jit", !julia.constgv !0
@jl_small_typeof = external constant i8

@"jl_sym#trunc#6708.jit" = private alias ptr, inttoptr (i64 140347875843408 to ptr)

; Function Signature: narrow(Int64, Int64)
;  @ kernels.jl:155 within `narrow`
define swiftcc i32 @julia_narrow_6705(ptr nonnull swiftself %pgcstack_arg, i64 signext %"n::Int64", i64 signext %"d::Int64") #0 !dbg !5 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.value(metadata i64 %"n::Int64", metadata !14, metadata !DIExpression()), !dbg !16
  call void @llvm.dbg.value(metadata i64 %"d::Int64", metadata !15, metadata !DIExpression()), !dbg !16
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !17
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !21, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !16
  fence syncscope("singlethread") seq_cst
; ┌ @ int.jl:301 within `div`
   %1 = icmp ne i64 %"n::Int64", -9223372036854775808, !dbg !23
   %2 = icmp ne i64 %"d::Int64", -1, !dbg !23
   %3 = or i1 %2, %1, !dbg !23
   %4 = icmp ne i64 %"d::Int64", 0, !dbg !23
   %divisor_valid = and i1 %4, %3, !dbg !23
   %jl_diverror_exception = load ptr, ptr @jl_diverror_exception, align 8, !dbg !23, !tbaa !21, !invariant.load !0, !alias.scope !27, !noalias !30, !nonnull !0
   br i1 %divisor_valid, label %pass, label %fail, !dbg !23

L6:                                               ; preds = %pass
; └
; ┌ @ boot.jl:956 within `Int32`
; │┌ @ boot.jl:866 within `toInt32`
; ││┌ @ boot.jl:829 within `checked_trunc_sint`
     br label %L9, !dbg !35

L7:                                               ; preds = %pass
     %"jl_sym#trunc#6708" = load ptr, ptr @"jl_sym#trunc#6708", align 8, !dbg !35, !tbaa !21, !invariant.load !0, !alias.scope !27, !noalias !30, !nonnull !0
     %5 = addrspacecast ptr %"jl_sym#trunc#6708" to ptr addrspace(10), !dbg !35
     %6 = load ptr, ptr getelementptr inbounds (i8, ptr @jl_small_typeof, i32 240), align 8, !dbg !35, !tbaa !21, !invariant.load !0, !alias.scope !27, !noalias !30, !nonnull !0, !dereferenceable !42, !align !43
     %7 = addrspacecast ptr %6 to ptr addrspace(10), !dbg !35
     call swiftcc void @j_throw_inexacterror_6707(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %5, ptr addrspace(10) %7, i64 signext %9) #5, !dbg !35
     call void @llvm.trap(), !dbg !35
     unreachable, !dbg !35

L9:                                               ; preds = %L6
     br label %L10, !dbg !35

L10:                                              ; preds = %L9
     br label %L11, !dbg !35

L11:                                              ; preds = %L10
     ret i32 %10, !dbg !35

fail:                                             ; preds = %top
; └└└
; ┌ @ int.jl:301 within `div`
   %8 = addrspacecast ptr %jl_diverror_exception to ptr addrspace(12), !dbg !23
   call void @ijl_throw(ptr addrspace(12) %8), !dbg !23
   unreachable, !dbg !23

pass:                                             ; preds = %top
   %9 = sdiv i64 %"n::Int64", %"d::Int64", !dbg !23
; └
; ┌ @ boot.jl:956 within `Int32`
; │┌ @ boot.jl:866 within `toInt32`
; ││┌ @ boot.jl:827 within `checked_trunc_sint`
     %10 = trunc i64 %9 to i32, !dbg !44
; │││ @ boot.jl:828 within `checked_trunc_sint`
     %11 = sext i32 %10 to i64, !dbg !45
; │││ @ boot.jl:829 within `checked_trunc_sint`
     %12 = icmp eq i64 %9, %11, !dbg !35
     %13 = xor i1 %12, true, !dbg !35
     br i1 %13, label %L7, label %L6, !dbg !35

after_noret:                                      ; No predecessors!
     call void @llvm.trap(), !dbg !35
     unreachable, !dbg !35
; └└└
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_narrow_6706(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !21, !invariant.load !0, !alias.scope !27, !noalias !30, !nonnull !0, !dereferenceable !46, !align !46
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !21, !invariant.load !0, !alias.scope !27, !noalias !30, !nonnull !0, !dereferenceable !46, !align !46
  %.unbox = load i64, ptr addrspace(10) %1, align 8, !tbaa !47, !alias.scope !51, !noalias !52
  %.unbox1 = load i64, ptr addrspace(10) %3, align 8, !tbaa !47, !alias.scope !51, !noalias !52
  %4 = call swiftcc i32 @julia_narrow_6705(ptr nonnull swiftself %pgcstack, i64 signext %.unbox, i64 signext %.unbox1)
  %box_Int32 = call nonnull align 8 dereferenceable(4) ptr addrspace(10) @ijl_box_int32(i32 signext %4) #2
  ret ptr addrspace(10) %box_Int32
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nounwind willreturn memory(read, inaccessiblemem: readwrite)
declare nonnull align 8 dereferenceable(4) ptr addrspace(10) @ijl_box_int32(i32 signext) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.value(metadata, metadata, metadata) #3

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #4

; Function Attrs: noreturn
declare void @ijl_throw(ptr addrspace(12)) #5

; Function Signature: throw_inexacterror(Symbol, Type, Int64)
; Function Attrs: noreturn
declare swiftcc void @j_throw_inexacterror_6707(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(10), i64 signext) #6

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #7

attributes #0 = { "frame-pointer"="all" "julia.fsig"="narrow(Int64, Int64)" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nounwind willreturn memory(read, inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #5 = { noreturn }
attributes #6 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_inexacterror(Symbol, Type, Int64)" "probe-stack"="inline-asm" }
attributes #7 = { cold noreturn nounwind memory(inaccessiblemem: write) }

!llvm.module.flags = !{!1, !2}
!llvm.dbg.cu = !{!3}

!0 = !{}
!1 = !{i32 2, !"Dwarf Version", i32 4}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !4, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!4 = !DIFile(filename: "julia", directory: ".")
!5 = distinct !DISubprogram(name: "narrow", linkageName: "julia_narrow_6705", scope: null, file: !6, line: 155, type: !7, scopeLine: 155, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !12)
!6 = !DIFile(filename: "kernels.jl", directory: ".")
!7 = !DISubroutineType(types: !8)
!8 = !{!9, !10, !11, !11}
!9 = !DIBasicType(name: "Int32", size: 32, encoding: DW_ATE_unsigned)
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "#narrow", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347869819792")
!11 = !DIBasicType(name: "Int64", size: 64, encoding: DW_ATE_unsigned)
!12 = !{!13, !14, !15}
!13 = !DILocalVariable(name: "#self#", arg: 1, scope: !5, file: !6, line: 155, type: !10)
!14 = !DILocalVariable(name: "n", arg: 2, scope: !5, file: !6, line: 155, type: !11)
!15 = !DILocalVariable(name: "d", arg: 3, scope: !5, file: !6, line: 155, type: !11)
!16 = !DILocation(line: 155, scope: !5)
!17 = !{!18, !18, i64 0}
!18 = !{!"jtbaa_gcframe", !19, i64 0}
!19 = !{!"jtbaa", !20, i64 0}
!20 = !{!"jtbaa"}
!21 = !{!22, !22, i64 0, i64 1}
!22 = !{!"jtbaa_const", !19, i64 0}
!23 = !DILocation(line: 301, scope: !24, inlinedAt: !16)
!24 = distinct !DISubprogram(name: "div;", linkageName: "div", scope: !25, file: !25, type: !26, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!25 = !DIFile(filename: "int.jl", directory: ".")
!26 = !DISubroutineType(types: !0)
!27 = !{!28}
!28 = !{!"jnoalias_const", !29}
!29 = !{!"jnoalias"}
!30 = !{!31, !32, !33, !34}
!31 = !{!"jnoalias_gcframe", !29}
!32 = !{!"jnoalias_stack", !29}
!33 = !{!"jnoalias_data", !29}
!34 = !{!"jnoalias_typemd", !29}
!35 = !DILocation(line: 829, scope: !36, inlinedAt: !38)
!36 = distinct !DISubprogram(name: "checked_trunc_sint;", linkageName: "checked_trunc_sint", scope: !37, file: !37, type: !26, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!37 = !DIFile(filename: "boot.jl", directory: ".")
!38 = !DILocation(line: 866, scope: !39, inlinedAt: !40)
!39 = distinct !DISubprogram(name: "toInt32;", linkageName: "toInt32", scope: !37, file: !37, type: !26, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!40 = !DILocation(line: 956, scope: !41, inlinedAt: !16)
!41 = distinct !DISubprogram(name: "Int32;", linkageName: "Int32", scope: !37, file: !37, type: !26, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!42 = !{i64 56}
!43 = !{i64 16}
!44 = !DILocation(line: 827, scope: !36, inlinedAt: !38)
!45 = !DILocation(line: 828, scope: !36, inlinedAt: !38)
!46 = !{i64 8}
!47 = !{!48, !48, i64 0}
!48 = !{!"jtbaa_immut", !49, i64 0}
!49 = !{!"jtbaa_value", !50, i64 0}
!50 = !{!"jtbaa_data", !19, i64 0}
!51 = !{!33}
!52 = !{!31, !32, !34, !28}
