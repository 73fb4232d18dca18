; ModuleID = 'guarded'
source_filename = "guarded"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

; Function Signature: guarded(Array{Int64, 1}, Int64)
;  @ kernels.jl:179 within `guarded`
define swiftcc i64 @julia_guarded_7071(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"x::Array", i64 signext %"i::Int64") #0 !dbg !4 {
top:
  %"x::Array.size" = alloca i64, align 8
  %"new::Tuple" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"x::Array", metadata !18, metadata !DIExpression()), !dbg !20
  call void @llvm.dbg.value(metadata i64 %"i::Int64", metadata !19, metadata !DIExpression()), !dbg !20
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !21
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !25, !invariant.load !10
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !20
  fence syncscope("singlethread") seq_cst
  br label %L1

L1:                                               ; preds = %top
;  @ kernels.jl:180 within `guarded`
  %current_task1 = getelementptr inbounds i8, ptr %pgcstack, i32 -152, !dbg !27
  %1 = call i64 @ijl_excstack_state(ptr %current_task1), !dbg !27
  %current_task2 = getelementptr inbounds i8, ptr %pgcstack, i32 -152, !dbg !27
  %2 = call { i32, ptr } @julia.except_enter(ptr %current_task2) #5, !dbg !27
  %3 = extractvalue { i32, ptr } %2, 0, !dbg !27
  %4 = icmp eq i32 %3, 0, !dbg !27
  %5 = extractvalue { i32, ptr } %2, 1, !dbg !27
  br i1 %4, label %try, label %catch_pop, !dbg !27

L2:                                               ; preds = %try
;  @ kernels.jl:181 within `guarded`
; ┌ @ essentials.jl:919 within `getindex`
   br i1 false, label %L16, label %L4, !dbg !28

L4:                                               ; preds = %L2
   %6 = sub i64 %"i::Int64", 1, !dbg !28
; │┌ @ essentials.jl:11 within `length`
    %7 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !33
    %"x::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %7, i32 16, !dbg !33
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size", ptr addrspace(11) align 8 %"x::Array.size_ptr", i64 8, i1 false), !dbg !33, !tbaa !35, !alias.scope !36, !noalias !40
; │└
   %bitcast = load i64, ptr %"x::Array.size", align 8, !dbg !28, !tbaa !44, !alias.scope !46, !noalias !47
   %8 = icmp ult i64 %6, %bitcast, !dbg !28
   %9 = xor i1 %8, true, !dbg !28
   br i1 %9, label %L13, label %L12, !dbg !28

L12:                                              ; preds = %L4
   br label %L16, !dbg !28

L13:                                              ; preds = %L4
   %10 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !28
   store i64 %"i::Int64", ptr %10, align 8, !dbg !28, !tbaa !44, !alias.scope !46, !noalias !47
   %11 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !28
   call swiftcc void @j_throw_boundserror_7073(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %11) #11, !dbg !28
   call void @llvm.trap(), !dbg !28
   unreachable, !dbg !28

L16:                                              ; preds = %L12, %L2
; │ @ essentials.jl:920 within `getindex`
   %12 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !48
   %13 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %12, i32 0, i32 0, !dbg !48
   %memoryref_data = load ptr, ptr addrspace(11) %13, align 8, !dbg !48, !tbaa !49, !alias.scope !52, !noalias !53
   %14 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %12, i32 0, i32 1, !dbg !48
   %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %14, align 8, !dbg !48, !tbaa !49, !alias.scope !52, !noalias !53, !dereferenceable_or_null !54, !align !55
   %15 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !48
   %"x::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %15, ptr addrspace(10) %memoryref_mem, 1, !dbg !48
   %memoryref_offset = sub i64 %"i::Int64", 1, !dbg !48
   %memoryref_byteoffset = mul i64 %memoryref_offset, 8, !dbg !48
   %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 %memoryref_byteoffset, !dbg !48
   %16 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !48
   %memory_ref = insertvalue { ptr, ptr addrspace(10) } %16, ptr addrspace(10) %memoryref_mem, 1, !dbg !48
   %17 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !48
   %18 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %17, i32 0, i32 0, !dbg !48
   %memory_len = load i64, ptr addrspace(11) %18, align 8, !dbg !48, !tbaa !56, !range !58, !alias.scope !52, !noalias !53
   %19 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !48
   %memoryref_data4 = getelementptr inbounds i8, ptr addrspace(13) %19, i64 %memoryref_byteoffset, !dbg !48
   %20 = load i64, ptr addrspace(13) %memoryref_data4, align 8, !dbg !48, !tbaa !59, !alias.scope !62, !noalias !63
   br label %L20, !dbg !48

L20:                                              ; preds = %L16
; └
  %current_task5 = getelementptr inbounds i8, ptr %pgcstack, i32 -152, !dbg !32
  call void @ijl_pop_handler_noexcept(ptr %current_task5, i32 1), !dbg !32
  ret i64 %20, !dbg !32

L22:                                              ; preds = %catch_pop
; ┌ @ essentials.jl:919 within `getindex`
   %current_task6 = getelementptr inbounds i8, ptr %pgcstack, i32 -152, !dbg !28
   call void @ijl_restore_excstack(ptr %current_task6, i64 %1), !dbg !28
; └
;  @ kernels.jl:183 within `guarded`
  ret i64 0, !dbg !64

try:                                              ; preds = %L1
;  @ kernels.jl:180 within `guarded`
  %21 = getelementptr inbounds i8, ptr %current_task2, i32 184, !dbg !27
  store ptr %5, ptr %21, align 8, !dbg !27
  br label %L2, !dbg !27

catch_pop:                                        ; preds = %L1
  %current_task3 = getelementptr inbounds i8, ptr %pgcstack, i32 -152, !dbg !27
  call void @ijl_pop_handler(ptr %current_task3, i32 1), !dbg !27
  br label %L22, !dbg !27

after_noret:                                      ; No predecessors!
;  @ kernels.jl:181 within `guarded`
; ┌ @ essentials.jl:919 within `getindex`
   call void @llvm.trap(), !dbg !28
   unreachable, !dbg !28
; └
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_guarded_7072(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !25, !invariant.load !10, !alias.scope !65, !noalias !66, !nonnull !10, !dereferenceable !67, !align !55
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !25, !invariant.load !10, !alias.scope !65, !noalias !66, !nonnull !10, !dereferenceable !55, !align !55
  %.unbox = load i64, ptr addrspace(10) %3, align 8, !tbaa !68, !alias.scope !62, !noalias !63
  %4 = call swiftcc i64 @julia_guarded_7071(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1, i64 signext %.unbox)
  %box_Int64 = call nonnull align 8 dereferenceable(8) ptr addrspace(10) @ijl_box_int64(i64 signext %4) #2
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

declare i64 @ijl_excstack_state(ptr)

; Function Attrs: returns_twice
declare { i32, ptr } @julia.except_enter(ptr) #5

; Function Attrs: nounwind willreturn
declare void @ijl_pop_handler(ptr, i32) #6

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #7

; Function Attrs: norecurse nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) nocapture noundef nonnull readnone, ptr noundef nonnull readnone) #8

; Function Attrs: nounwind willreturn
declare void @ijl_pop_handler_noexcept(ptr, i32) #6

; Function Signature: throw_boundserror(Array{Int64, 1}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_7073(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #9

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #10

declare void @ijl_restore_excstack(ptr, i64)

attributes #0 = { "frame-pointer"="all" "julia.fsig"="guarded(Array{Int64, 1}, Int64)" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nounwind willreturn memory(read, inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #5 = { returns_twice }
attributes #6 = { nounwind willreturn }
attributes #7 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Int64, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #10 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #11 = { noreturn }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 2, !"Dwarf Version", i32 4}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !3, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!3 = !DIFile(filename: "julia", directory: ".")
!4 = distinct !DISubprogram(name: "guarded", linkageName: "julia_guarded_7071", scope: null, file: !5, line: 179, type: !6, scopeLine: 179, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !16)
!5 = !DIFile(filename: "kernels.jl", directory: ".")
!6 = !DISubroutineType(types: !7)
!7 = !{!8, !9, !11, !8}
!8 = !DIBasicType(name: "Int64", size: 64, encoding: DW_ATE_unsigned)
!9 = !DICompositeType(tag: DW_TAG_structure_type, name: "#guarded", align: 8, elements: !10, runtimeLang: DW_LANG_Julia, identifier: "140347869594384")
!10 = !{}
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !12)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64, align: 64)
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !14, line: 71, align: 64, elements: !15)
!14 = !DIFile(filename: "julia.h", directory: "")
!15 = !{!12}
!16 = !{!17, !18, !19}
!17 = !DILocalVariable(name: "#self#", arg: 1, scope: !4, file: !5, line: 179, type: !9)
!18 = !DILocalVariable(name: "x", arg: 2, scope: !4, file: !5, line: 179, type: !11)
!19 = !DILocalVariable(name: "i", arg: 3, scope: !4, file: !5, line: 179, type: !8)
!20 = !DILocation(line: 179, scope: !4)
!21 = !{!22, !22, i64 0}
!22 = !{!"jtbaa_gcframe", !23, i64 0}
!23 = !{!"jtbaa", !24, i64 0}
!24 = !{!"jtbaa"}
!25 = !{!26, !26, i64 0, i64 1}
!26 = !{!"jtbaa_const", !23, i64 0}
!27 = !DILocation(line: 180, scope: !4)
!28 = !DILocation(line: 919, scope: !29, inlinedAt: !32)
!29 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !30, file: !30, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!30 = !DIFile(filename: "essentials.jl", directory: ".")
!31 = !DISubroutineType(types: !10)
!32 = !DILocation(line: 181, scope: !4)
!33 = !DILocation(line: 11, scope: !34, inlinedAt: !28)
!34 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !30, file: !30, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!35 = !{!23, !23, i64 0}
!36 = !{!37, !39}
!37 = !{!"jnoalias_typemd", !38}
!38 = !{!"jnoalias"}
!39 = !{!"jnoalias_stack", !38}
!40 = !{!41, !42, !43}
!41 = !{!"jnoalias_gcframe", !38}
!42 = !{!"jnoalias_data", !38}
!43 = !{!"jnoalias_const", !38}
!44 = !{!45, !45, i64 0}
!45 = !{!"jtbaa_stack", !23, i64 0}
!46 = !{!39}
!47 = !{!41, !42, !37, !43}
!48 = !DILocation(line: 920, scope: !29, inlinedAt: !32)
!49 = !{!50, !50, i64 0}
!50 = !{!"jtbaa_arrayptr", !51, i64 0}
!51 = !{!"jtbaa_array", !23, i64 0}
!52 = !{!37}
!53 = !{!41, !39, !42, !43}
!54 = !{i64 16}
!55 = !{i64 8}
!56 = !{!57, !57, i64 0}
!57 = !{!"jtbaa_memorylen", !51, i64 0}
!58 = !{i64 0, i64 1152921504606846975}
!59 = !{!60, !60, i64 0}
!60 = !{!"jtbaa_arraybuf", !61, i64 0}
!61 = !{!"jtbaa_data", !23, i64 0}
!62 = !{!42}
!63 = !{!41, !39, !37, !43}
!64 = !DILocation(line: 183, scope: !4)
!65 = !{!43}
!66 = !{!41, !39, !42, !37}
!67 = !{i64 24}
!68 = !{!69, !69, i64 0}
!69 = !{!"jtbaa_immut", !70, i64 0}
!70 = !{!"jtbaa_value", !61, i64 0}
