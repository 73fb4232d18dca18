; ModuleID = 'pay_and_turn!'
source_filename = "pay_and_turn!"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@jl_nothing = external constant ptr
@"+Main.Account#5439" = private unnamed_addr constant ptr @"+Main.Account#5439.jit", !julia.constgv !0
@"jl_global#5441" = private unnamed_addr constant ptr @"jl_global#5441.jit", !julia.constgv !0
@"+Core.ArgumentError#5442" = private unnamed_addr constant ptr @"+Core.ArgumentError#5442.jit", !julia.constgv !0

@"jl_global#5441.jit" = private alias ptr, inttoptr (i64 140347870118864 to ptr)
@"+Main.Account#5439.jit" = private alias ptr, inttoptr (i64 140347870123472 to ptr)
@"+Core.ArgumentError#5442.jit" = private alias ptr, inttoptr (i64 140348027274560 to ptr)

; Function Signature: pay_and_turn!(Main.Transfer, Int64)
;  @ kernels.jl:116 within `pay_and_turn!`
define swiftcc void @"julia_pay_and_turn!_5437"(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(16) %"t::Transfer", i64 signext %"amount::Int64") #0 !dbg !5 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"t::Transfer", metadata !20, metadata !DIExpression()), !dbg !22
  call void @llvm.dbg.value(metadata i64 %"amount::Int64", metadata !21, metadata !DIExpression()), !dbg !22
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !23
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !27, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !22
  fence syncscope("singlethread") seq_cst
;  @ kernels.jl:117 within `pay_and_turn!`
; ┌ @ Base_compiler.jl:54 within `getproperty`
   %1 = addrspacecast ptr addrspace(10) %"t::Transfer" to ptr addrspace(11), !dbg !29
   %"t::Transfer.from" = load atomic ptr addrspace(10), ptr addrspace(11) %1 unordered, align 8, !dbg !29, !tbaa !34, !alias.scope !38, !noalias !41, !nonnull !0, !dereferenceable !46, !align !46
   %2 = addrspacecast ptr addrspace(10) %"t::Transfer.from" to ptr addrspace(11), !dbg !29
   %"t::Transfer.from.balance" = load i64, ptr addrspace(11) %2, align 8, !dbg !29, !tbaa !34, !alias.scope !38, !noalias !41
; └
; ┌ @ operators.jl:472 within `>=`
; │┌ @ int.jl:520 within `<=`
    %3 = icmp sle i64 %"amount::Int64", %"t::Transfer.from.balance", !dbg !47
; └└
  %4 = xor i1 %3, true, !dbg !33
  br i1 %4, label %L21, label %L5, !dbg !33

L5:                                               ; preds = %top
;  @ kernels.jl:118 within `pay_and_turn!`
; ┌ @ Base_compiler.jl:54 within `getproperty`
   %5 = addrspacecast ptr addrspace(10) %"t::Transfer" to ptr addrspace(11), !dbg !53
   %"t::Transfer.from1" = load atomic ptr addrspace(10), ptr addrspace(11) %5 unordered, align 8, !dbg !53, !tbaa !34, !alias.scope !38, !noalias !41, !nonnull !0, !dereferenceable !46, !align !46
   %6 = addrspacecast ptr addrspace(10) %"t::Transfer" to ptr addrspace(11), !dbg !53
   %"t::Transfer.from2" = load atomic ptr addrspace(10), ptr addrspace(11) %6 unordered, align 8, !dbg !53, !tbaa !34, !alias.scope !38, !noalias !41, !nonnull !0, !dereferenceable !46, !align !46
   %7 = addrspacecast ptr addrspace(10) %"t::Transfer.from2" to ptr addrspace(11), !dbg !53
   %"t::Transfer.from2.balance" = load i64, ptr addrspace(11) %7, align 8, !dbg !53, !tbaa !34, !alias.scope !38, !noalias !41
; └
; ┌ @ int.jl:86 within `-`
   %8 = sub i64 %"t::Transfer.from2.balance", %"amount::Int64", !dbg !55
; └
; ┌ @ Base_compiler.jl:58 within `setproperty!`
   %9 = addrspacecast ptr addrspace(10) %"t::Transfer.from1" to ptr addrspace(11), !dbg !57
   store i64 %8, ptr addrspace(11) %9, align 8, !dbg !57, !tbaa !34, !alias.scope !38, !noalias !41
; └
;  @ kernels.jl:119 within `pay_and_turn!`
; ┌ @ Base_compiler.jl:54 within `getproperty`
   %10 = addrspacecast ptr addrspace(10) %"t::Transfer" to ptr addrspace(11), !dbg !59
   %"t::Transfer.to_ptr" = getelementptr inbounds i8, ptr addrspace(11) %10, i32 8, !dbg !59
   %"t::Transfer.to" = load atomic ptr addrspace(10), ptr addrspace(11) %"t::Transfer.to_ptr" unordered, align 8, !dbg !59, !tbaa !34, !alias.scope !38, !noalias !41, !nonnull !0, !dereferenceable !46, !align !46
   %11 = addrspacecast ptr addrspace(10) %"t::Transfer.to" to ptr addrspace(11), !dbg !59
   %"t::Transfer.to.balance" = load i64, ptr addrspace(11) %11, align 8, !dbg !59, !tbaa !34, !alias.scope !38, !noalias !41
; └
; ┌ @ int.jl:87 within `+`
   %12 = add i64 %"t::Transfer.to.balance", %"amount::Int64", !dbg !61
; └
; ┌ @ kernels.jl:16 within `Account`
   %"+Main.Account#5439" = load ptr, ptr @"+Main.Account#5439", align 8, !dbg !63, !tbaa !27, !invariant.load !0, !alias.scope !65, !noalias !66, !nonnull !0, !dereferenceable !67, !align !68
   %Account = ptrtoint ptr %"+Main.Account#5439" to i64, !dbg !63
   %13 = inttoptr i64 %Account to ptr, !dbg !63
   %current_task3 = getelementptr inbounds i8, ptr %pgcstack, i32 -152, !dbg !63
   %14 = addrspacecast ptr %13 to ptr addrspace(10), !dbg !63
   %"new::Account" = call noalias nonnull align 8 dereferenceable(8) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task3, i64 8, ptr addrspace(10) %14) #9, !dbg !63
   %15 = addrspacecast ptr addrspace(10) %"new::Account" to ptr addrspace(11), !dbg !63
   %16 = addrspacecast ptr addrspace(10) %"new::Account" to ptr addrspace(11), !dbg !63
   store i64 %12, ptr addrspace(11) %16, align 8, !dbg !63, !tbaa !34, !alias.scope !38, !noalias !41
; └
; ┌ @ Base_compiler.jl:58 within `setproperty!`
   %17 = addrspacecast ptr addrspace(10) %"t::Transfer" to ptr addrspace(11), !dbg !69
   %"t::Transfer.to_ptr4" = getelementptr inbounds i8, ptr addrspace(11) %17, i32 8, !dbg !69
   store atomic ptr addrspace(10) %"new::Account", ptr addrspace(11) %"t::Transfer.to_ptr4" release, align 8, !dbg !69, !tbaa !34, !alias.scope !38, !noalias !41
   call void (ptr addrspace(10), ...) @julia.write_barrier(ptr addrspace(10) %"t::Transfer", ptr addrspace(10) %"new::Account"), !dbg !69
; └
;  @ kernels.jl:120 within `pay_and_turn!`
; ┌ @ Base_compiler.jl:54 within `getproperty`
   %18 = addrspacecast ptr addrspace(10) %"t::Transfer" to ptr addrspace(11), !dbg !70
   %"t::Transfer.to_ptr5" = getelementptr inbounds i8, ptr addrspace(11) %18, i32 8, !dbg !70
   %"t::Transfer.to6" = load atomic ptr addrspace(10), ptr addrspace(11) %"t::Transfer.to_ptr5" unordered, align 8, !dbg !70, !tbaa !34, !alias.scope !38, !noalias !41, !nonnull !0, !dereferenceable !46, !align !46
   %19 = addrspacecast ptr addrspace(10) %"t::Transfer" to ptr addrspace(11), !dbg !70
   %"t::Transfer.from7" = load atomic ptr addrspace(10), ptr addrspace(11) %19 unordered, align 8, !dbg !70, !tbaa !34, !alias.scope !38, !noalias !41, !nonnull !0, !dereferenceable !46, !align !46
; └
; ┌ @ Base_compiler.jl:58 within `setproperty!`
   %20 = addrspacecast ptr addrspace(10) %"t::Transfer" to ptr addrspace(11), !dbg !72
   store atomic ptr addrspace(10) %"t::Transfer.to6", ptr addrspace(11) %20 release, align 8, !dbg !72, !tbaa !34, !alias.scope !38, !noalias !41
   call void (ptr addrspace(10), ...) @julia.write_barrier(ptr addrspace(10) %"t::Transfer", ptr addrspace(10) %"t::Transfer.to6"), !dbg !72
   %21 = addrspacecast ptr addrspace(10) %"t::Transfer" to ptr addrspace(11), !dbg !72
   %"t::Transfer.to_ptr8" = getelementptr inbounds i8, ptr addrspace(11) %21, i32 8, !dbg !72
   store atomic ptr addrspace(10) %"t::Transfer.from7", ptr addrspace(11) %"t::Transfer.to_ptr8" release, align 8, !dbg !72, !tbaa !34, !alias.scope !38, !noalias !41
   call void (ptr addrspace(10), ...) @julia.write_barrier(ptr addrspace(10) %"t::Transfer", ptr addrspace(10) %"t::Transfer.from7"), !dbg !72
   ret void, !dbg !72

L21:                                              ; preds = %top
; └
;  @ kernels.jl:117 within `pay_and_turn!`
  %"jl_global#5441" = load ptr, ptr @"jl_global#5441", align 8, !dbg !33, !tbaa !27, !invariant.load !0, !alias.scope !65, !noalias !66, !nonnull !0
  %22 = addrspacecast ptr %"jl_global#5441" to ptr addrspace(10), !dbg !33
  %23 = call swiftcc [1 x ptr addrspace(10)] @j_ArgumentError_5440(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %22), !dbg !33
  %"+Core.ArgumentError#5442" = load ptr, ptr @"+Core.ArgumentError#5442", align 8, !dbg !33, !tbaa !27, !invariant.load !0, !alias.scope !65, !noalias !66, !nonnull !0, !dereferenceable !67, !align !68
  %ArgumentError = ptrtoint ptr %"+Core.ArgumentError#5442" to i64, !dbg !33
  %24 = inttoptr i64 %ArgumentError to ptr, !dbg !33
  %current_task9 = getelementptr inbounds i8, ptr %pgcstack, i32 -152, !dbg !33
  %25 = addrspacecast ptr %24 to ptr addrspace(10), !dbg !33
  %"box::ArgumentError" = call noalias nonnull align 8 dereferenceable(8) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task9, i64 8, ptr addrspace(10) %25) #9, !dbg !33
  %26 = addrspacecast ptr addrspace(10) %"box::ArgumentError" to ptr addrspace(11), !dbg !33
  store [1 x ptr addrspace(10)] %23, ptr addrspace(11) %26, align 8, !dbg !33, !tbaa !73, !alias.scope !38, !noalias !41
  %27 = addrspacecast ptr addrspace(10) %"box::ArgumentError" to ptr addrspace(12), !dbg !33
  call void @ijl_throw(ptr addrspace(12) %27), !dbg !33
  unreachable, !dbg !33

after_throw:                                      ; No predecessors!
  call void @llvm.trap(), !dbg !33
  unreachable, !dbg !33

after_noret:                                      ; No predecessors!
  call void @llvm.trap(), !dbg !33
  unreachable, !dbg !33
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @"jfptr_pay_and_turn!_5438"(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !27, !invariant.load !0, !alias.scope !65, !noalias !66, !nonnull !0, !dereferenceable !68, !align !46
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !27, !invariant.load !0, !alias.scope !65, !noalias !66, !nonnull !0, !dereferenceable !46, !align !46
  %.unbox = load i64, ptr addrspace(10) %3, align 8, !tbaa !73, !alias.scope !38, !noalias !41
  call swiftcc void @"julia_pay_and_turn!_5437"(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1, i64 signext %.unbox)
  %jl_nothing = load ptr, ptr @jl_nothing, align 8, !tbaa !27, !invariant.load !0, !alias.scope !65, !noalias !66, !nonnull !0
  %4 = addrspacecast ptr %jl_nothing to ptr addrspace(10)
  ret ptr addrspace(10) %4
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.value(metadata, metadata, metadata) #2

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #3

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10)) #4

; Function Attrs: norecurse nounwind memory(inaccessiblemem: readwrite)
declare void @julia.write_barrier(ptr addrspace(10) readonly, ...) #5

; Function Signature: (::Type{ArgumentError})(String)
declare swiftcc [1 x ptr addrspace(10)] @j_ArgumentError_5440(ptr nonnull swiftself, ptr addrspace(10)) #6

; Function Attrs: noreturn
declare void @ijl_throw(ptr addrspace(12)) #7

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #8

attributes #0 = { "frame-pointer"="all" "julia.fsig"="pay_and_turn!(Main.Transfer, Int64)" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #4 = { nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #5 = { norecurse nounwind memory(inaccessiblemem: readwrite) }
attributes #6 = { "frame-pointer"="all" "julia.fsig"="(::Type{ArgumentError})(String)" "probe-stack"="inline-asm" }
attributes #7 = { noreturn }
attributes #8 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #9 = { nounwind willreturn allockind("alloc,uninitialized") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!1, !2}
!llvm.dbg.cu = !{!3}

!0 = !{}
!1 = !{i32 2, !"Dwarf Version", i32 4}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !4, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!4 = !DIFile(filename: "julia", directory: ".")
!5 = distinct !DISubprogram(name: "pay_and_turn!", linkageName: "julia_pay_and_turn!_5437", scope: null, file: !6, line: 116, type: !7, scopeLine: 116, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !18)
!6 = !DIFile(filename: "kernels.jl", directory: ".")
!7 = !DISubroutineType(types: !8)
!8 = !{!9, !10, !11, !17}
!9 = !DICompositeType(tag: DW_TAG_structure_type, name: "Nothing", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140348027862016")
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "#pay_and_turn!", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347869813776")
!11 = !DICompositeType(tag: DW_TAG_structure_type, name: "Transfer", size: 128, align: 64, elements: !12, runtimeLang: DW_LANG_Julia, identifier: "140347870124624")
!12 = !{!13, !13}
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64, align: 64)
!14 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !15, line: 71, align: 64, elements: !16)
!15 = !DIFile(filename: "julia.h", directory: "")
!16 = !{!13}
!17 = !DIBasicType(name: "Int64", size: 64, encoding: DW_ATE_unsigned)
!18 = !{!19, !20, !21}
!19 = !DILocalVariable(name: "#self#", arg: 1, scope: !5, file: !6, line: 116, type: !10)
!20 = !DILocalVariable(name: "t", arg: 2, scope: !5, file: !6, line: 116, type: !11)
!21 = !DILocalVariable(name: "amount", arg: 3, scope: !5, file: !6, line: 116, type: !17)
!22 = !DILocation(line: 116, scope: !5)
!23 = !{!24, !24, i64 0}
!24 = !{!"jtbaa_gcframe", !25, i64 0}
!25 = !{!"jtbaa", !26, i64 0}
!26 = !{!"jtbaa"}
!27 = !{!28, !28, i64 0, i64 1}
!28 = !{!"jtbaa_const", !25, i64 0}
!29 = !DILocation(line: 54, scope: !30, inlinedAt: !33)
!30 = distinct !DISubprogram(name: "getproperty;", linkageName: "getproperty", scope: !31, file: !31, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!31 = !DIFile(filename: "Base_compiler.jl", directory: ".")
!32 = !DISubroutineType(types: !0)
!33 = !DILocation(line: 117, scope: !5)
!34 = !{!35, !35, i64 0}
!35 = !{!"jtbaa_mutab", !36, i64 0}
!36 = !{!"jtbaa_value", !37, i64 0}
!37 = !{!"jtbaa_data", !25, i64 0}
!38 = !{!39}
!39 = !{!"jnoalias_data", !40}
!40 = !{!"jnoalias"}
!41 = !{!42, !43, !44, !45}
!42 = !{!"jnoalias_gcframe", !40}
!43 = !{!"jnoalias_stack", !40}
!44 = !{!"jnoalias_typemd", !40}
!45 = !{!"jnoalias_const", !40}
!46 = !{i64 8}
!47 = !DILocation(line: 520, scope: !48, inlinedAt: !50)
!48 = distinct !DISubprogram(name: "<=;", linkageName: "<=", scope: !49, file: !49, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!49 = !DIFile(filename: "int.jl", directory: ".")
!50 = !DILocation(line: 472, scope: !51, inlinedAt: !33)
!51 = distinct !DISubprogram(name: ">=;", linkageName: ">=", scope: !52, file: !52, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!52 = !DIFile(filename: "operators.jl", directory: ".")
!53 = !DILocation(line: 54, scope: !30, inlinedAt: !54)
!54 = !DILocation(line: 118, scope: !5)
!55 = !DILocation(line: 86, scope: !56, inlinedAt: !54)
!56 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !49, file: !49, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!57 = !DILocation(line: 58, scope: !58, inlinedAt: !54)
!58 = distinct !DISubprogram(name: "setproperty!;", linkageName: "setproperty!", scope: !31, file: !31, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!59 = !DILocation(line: 54, scope: !30, inlinedAt: !60)
!60 = !DILocation(line: 119, scope: !5)
!61 = !DILocation(line: 87, scope: !62, inlinedAt: !60)
!62 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !49, file: !49, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!63 = !DILocation(line: 16, scope: !64, inlinedAt: !60)
!64 = distinct !DISubprogram(name: "Account;", linkageName: "Account", scope: !6, file: !6, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!65 = !{!45}
!66 = !{!42, !43, !39, !44}
!67 = !{i64 56}
!68 = !{i64 16}
!69 = !DILocation(line: 58, scope: !58, inlinedAt: !60)
!70 = !DILocation(line: 54, scope: !30, inlinedAt: !71)
!71 = !DILocation(line: 120, scope: !5)
!72 = !DILocation(line: 58, scope: !58, inlinedAt: !71)
!73 = !{!74, !74, i64 0}
!74 = !{!"jtbaa_immut", !36, i64 0}
