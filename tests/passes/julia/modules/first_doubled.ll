; ModuleID = 'first_doubled'
source_filename = "first_doubled"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@jl_undefref_exception = external constant ptr
@"jl_global#6953" = private unnamed_addr constant ptr @"jl_global#6953.jit", !julia.constgv !0
@"jl_global#6954" = private unnamed_addr constant ptr @"jl_global#6954.jit", !julia.constgv !0
@"_j_const#1" = private unnamed_addr constant i64 1, align 8

@"jl_global#6954.jit" = private alias ptr, inttoptr (i64 140347875497248 to ptr)
@"jl_global#6953.jit" = private alias ptr, inttoptr (i64 140347952632672 to ptr)

; Function Signature: first_doubled(Array{Any, 1})
;  @ kernels.jl:166 within `first_doubled`
define swiftcc nonnull ptr addrspace(10) @julia_first_doubled_6951(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"x::Array") #0 !dbg !5 {
top:
  %"x::Array.size" = alloca i64, align 8
  %"new::Tuple" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"x::Array", metadata !17, metadata !DIExpression()), !dbg !18
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !19
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !23, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !18
  fence syncscope("singlethread") seq_cst
;  @ kernels.jl:167 within `first_doubled`
; ┌ @ essentials.jl:919 within `getindex`
   br i1 false, label %L15, label %L3, !dbg !25

L3:                                               ; preds = %top
; │┌ @ essentials.jl:11 within `length`
    %1 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !30
    %"x::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %1, i32 16, !dbg !30
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size", ptr addrspace(11) align 8 %"x::Array.size_ptr", i64 8, i1 false), !dbg !30, !tbaa !32, !alias.scope !33, !noalias !37
; │└
   %bitcast = load i64, ptr %"x::Array.size", align 8, !dbg !25, !tbaa !41, !alias.scope !43, !noalias !44
   %2 = icmp ult i64 0, %bitcast, !dbg !25
   %3 = xor i1 %2, true, !dbg !25
   br i1 %3, label %L12, label %L11, !dbg !25

L11:                                              ; preds = %L3
   br label %L15, !dbg !25

L12:                                              ; preds = %L3
   %4 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !25
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 @"_j_const#1", i64 8, i1 false), !dbg !25, !tbaa !32, !alias.scope !45, !noalias !46
   %5 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !25
   call swiftcc void @j_throw_boundserror_6955(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %5) #6, !dbg !25
   call void @llvm.trap(), !dbg !25
   unreachable, !dbg !25

L15:                                              ; preds = %L11, %top
; │ @ essentials.jl:920 within `getindex`
   %6 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !47
   %7 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %6, i32 0, i32 0, !dbg !47
   %memoryref_data = load ptr, ptr addrspace(11) %7, align 8, !dbg !47, !tbaa !48, !alias.scope !51, !noalias !52
   %8 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %6, i32 0, i32 1, !dbg !47
   %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %8, align 8, !dbg !47, !tbaa !48, !alias.scope !51, !noalias !52, !dereferenceable_or_null !53, !align !54
   %9 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !47
   %"x::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %9, ptr addrspace(10) %memoryref_mem, 1, !dbg !47
   %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 0, !dbg !47
   %10 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !47
   %memory_ref = insertvalue { ptr, ptr addrspace(10) } %10, ptr addrspace(10) %memoryref_mem, 1, !dbg !47
   %11 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !47
   %12 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %11, i32 0, i32 0, !dbg !47
   %memory_len = load i64, ptr addrspace(11) %12, align 8, !dbg !47, !tbaa !55, !range !57, !alias.scope !51, !noalias !52
   %memoryref_data1 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !47
   %13 = load atomic ptr addrspace(10), ptr addrspace(13) %memoryref_data1 unordered, align 8, !dbg !47, !tbaa !58, !alias.scope !61, !noalias !62
   %jl_undefref_exception = load ptr, ptr @jl_undefref_exception, align 8, !dbg !47, !tbaa !23, !invariant.load !0, !alias.scope !63, !noalias !64, !nonnull !0
   %14 = icmp ne ptr addrspace(10) %13, null, !dbg !47
   br i1 %14, label %pass, label %fail, !dbg !47

L19:                                              ; preds = %pass
; └
  %"jl_global#6953" = load ptr, ptr @"jl_global#6953", align 8, !dbg !29, !tbaa !23, !invariant.load !0, !alias.scope !63, !noalias !64, !nonnull !0
  %15 = addrspacecast ptr %"jl_global#6953" to ptr addrspace(10), !dbg !29
  %"jl_global#6954" = load ptr, ptr @"jl_global#6954", align 8, !dbg !29, !tbaa !23, !invariant.load !0, !alias.scope !63, !noalias !64, !nonnull !0, !dereferenceable !54, !align !54
  %16 = addrspacecast ptr %"jl_global#6954" to ptr addrspace(10), !dbg !29
  %17 = call nonnull ptr addrspace(10) (ptr, ptr addrspace(10), ...) @julia.call(ptr @ijl_apply_generic, ptr addrspace(10) %15, ptr addrspace(10) %16, ptr addrspace(10) %13), !dbg !29
  ret ptr addrspace(10) %17, !dbg !29

fail:                                             ; preds = %L15
; ┌ @ essentials.jl:920 within `getindex`
   %18 = addrspacecast ptr %jl_undefref_exception to ptr addrspace(12), !dbg !47
   call void @ijl_throw(ptr addrspace(12) %18), !dbg !47
   unreachable, !dbg !47

pass:                                             ; preds = %L15
   br label %L19, !dbg !47

after_noret:                                      ; No predecessors!
; │ @ essentials.jl:919 within `getindex`
   call void @llvm.trap(), !dbg !25
   unreachable, !dbg !25
; └
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_first_doubled_6952(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !23, !invariant.load !0, !alias.scope !63, !noalias !64, !nonnull !0, !dereferenceable !65, !align !54
  %2 = call swiftcc nonnull ptr addrspace(10) @julia_first_doubled_6951(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1)
  ret ptr addrspace(10) %2
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #2

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #4

; Function Attrs: norecurse nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) nocapture noundef nonnull readnone, ptr noundef nonnull readnone) #5

; Function Attrs: noreturn
declare void @ijl_throw(ptr addrspace(12)) #6

declare nonnull ptr addrspace(10) @ijl_apply_generic(ptr addrspace(10), ptr noalias nocapture noundef readonly, i32)

declare nonnull ptr addrspace(10) @julia.call(ptr, ptr addrspace(10), ...)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #4

; Function Signature: throw_boundserror(Array{Any, 1}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_6955(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #7

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #8

attributes #0 = { "frame-pointer"="all" "julia.fsig"="first_doubled(Array{Any, 1})" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { noreturn }
attributes #7 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Any, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #8 = { cold noreturn nounwind memory(inaccessiblemem: write) }

!llvm.module.flags = !{!1, !2}
!llvm.dbg.cu = !{!3}

!0 = !{}
!1 = !{i32 2, !"Dwarf Version", i32 4}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !4, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!4 = !DIFile(filename: "julia", directory: ".")
!5 = distinct !DISubprogram(name: "first_doubled", linkageName: "julia_first_doubled_6951", scope: null, file: !6, line: 166, type: !7, scopeLine: 166, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !15)
!6 = !DIFile(filename: "kernels.jl", directory: ".")
!7 = !DISubroutineType(types: !8)
!8 = !{!9, !13, !14}
!9 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64, align: 64)
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !11, line: 71, align: 64, elements: !12)
!11 = !DIFile(filename: "julia.h", directory: "")
!12 = !{!9}
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "#first_doubled", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347869821520")
!14 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !9)
!15 = !{!16, !17}
!16 = !DILocalVariable(name: "#self#", arg: 1, scope: !5, file: !6, line: 166, type: !13)
!17 = !DILocalVariable(name: "x", arg: 2, scope: !5, file: !6, line: 166, type: !14)
!18 = !DILocation(line: 166, scope: !5)
!19 = !{!20, !20, i64 0}
!20 = !{!"jtbaa_gcframe", !21, i64 0}
!21 = !{!"jtbaa", !22, i64 0}
!22 = !{!"jtbaa"}
!23 = !{!24, !24, i64 0, i64 1}
!24 = !{!"jtbaa_const", !21, i64 0}
!25 = !DILocation(line: 919, scope: !26, inlinedAt: !29)
!26 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !27, file: !27, type: !28, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!27 = !DIFile(filename: "essentials.jl", directory: ".")
!28 = !DISubroutineType(types: !0)
!29 = !DILocation(line: 167, scope: !5)
!30 = !DILocation(line: 11, scope: !31, inlinedAt: !25)
!31 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !27, file: !27, type: !28, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!32 = !{!21, !21, i64 0}
!33 = !{!34, !36}
!34 = !{!"jnoalias_typemd", !35}
!35 = !{!"jnoalias"}
!36 = !{!"jnoalias_stack", !35}
!37 = !{!38, !39, !40}
!38 = !{!"jnoalias_gcframe", !35}
!39 = !{!"jnoalias_data", !35}
!40 = !{!"jnoalias_const", !35}
!41 = !{!42, !42, i64 0}
!42 = !{!"jtbaa_stack", !21, i64 0}
!43 = !{!36}
!44 = !{!38, !39, !34, !40}
!45 = !{!39, !36}
!46 = !{!38, !34, !40}
!47 = !DILocation(line: 920, scope: !26, inlinedAt: !29)
!48 = !{!49, !49, i64 0}
!49 = !{!"jtbaa_arrayptr", !50, i64 0}
!50 = !{!"jtbaa_array", !21, i64 0}
!51 = !{!34}
!52 = !{!38, !36, !39, !40}
!53 = !{i64 16}
!54 = !{i64 8}
!55 = !{!56, !56, i64 0}
!56 = !{!"jtbaa_memorylen", !50, i64 0}
!57 = !{i64 0, i64 1152921504606846975}
!58 = !{!59, !59, i64 0}
!59 = !{!"jtbaa_ptrarraybuf", !60, i64 0}
!60 = !{!"jtbaa_data", !21, i64 0}
!61 = !{!39}
!62 = !{!38, !36, !34, !40}
!63 = !{!40}
!64 = !{!38, !36, !39, !34}
!65 = !{i64 24}
