; ModuleID = 'llvm-link'
source_filename = "llvm-link"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@jl_nothing = external constant ptr
@"_j_const#1" = private unnamed_addr constant i64 1, align 8

; Function Attrs: noinline
define swiftcc { ptr addrspace(10), i8 } @julia_position_of_4634(ptr noalias nocapture noundef nonnull align 8 dereferenceable(8) %union_bytes_return, ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"x::Array", i64 signext %"wanted::Int64") #0 !dbg !5 {
top:
  %"x::Array.size" = alloca i64, align 8
  %"x::Array.size6" = alloca i64, align 8
  %0 = alloca i64, align 8
  %"new::Tuple" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
    #dbg_declare(ptr addrspace(10) %"x::Array", !19, !DIExpression(), !21)
    #dbg_value(i64 %"wanted::Int64", !20, !DIExpression(), !21)
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !22
  %1 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %1, align 8, !tbaa !26, !invariant.load !14
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !21
  fence syncscope("singlethread") seq_cst
  %2 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !28
  %"x::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %2, i32 16, !dbg !28
  call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size", ptr addrspace(11) align 8 %"x::Array.size_ptr", i64 8, i1 false), !dbg !28, !tbaa !40, !alias.scope !41, !noalias !45
  %"x::Array.size.unbox" = load i64, ptr %"x::Array.size", align 8, !dbg !49, !tbaa !60, !alias.scope !62, !noalias !63
  %3 = icmp slt i64 %"x::Array.size.unbox", 1, !dbg !49
  %4 = xor i1 %3, true, !dbg !58
  br i1 %4, label %L7, label %L6, !dbg !58

L6:                                               ; preds = %top
  br label %L8, !dbg !58

L7:                                               ; preds = %top
  br label %L8, !dbg !58

L8:                                               ; preds = %L7, %L6
  %value_phi = phi i8 [ 1, %L6 ], [ 0, %L7 ]
  %value_phi1 = phi i64 [ 1, %L7 ], [ undef, %L6 ]
  %value_phi2 = phi i64 [ 1, %L7 ], [ undef, %L6 ]
  %5 = trunc i8 %value_phi to i1, !dbg !39
  %6 = xor i1 %5, true, !dbg !39
  %7 = xor i1 %6, true, !dbg !39
  br i1 %7, label %L47, label %L8.L13_crit_edge, !dbg !39

L8.L13_crit_edge:                                 ; preds = %L8
  br label %L13, !dbg !58

L13:                                              ; preds = %L46, %L8.L13_crit_edge
  %value_phi3 = phi i64 [ %value_phi1, %L8.L13_crit_edge ], [ %value_phi10, %L46 ]
  %value_phi4 = phi i64 [ %value_phi2, %L8.L13_crit_edge ], [ %value_phi11, %L46 ]
  br i1 false, label %L29, label %L17, !dbg !64

L17:                                              ; preds = %L13
  %8 = sub i64 %value_phi3, 1, !dbg !64
  %9 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !68
  %"x::Array.size_ptr5" = getelementptr inbounds i8, ptr addrspace(11) %9, i32 16, !dbg !68
  call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size6", ptr addrspace(11) align 8 %"x::Array.size_ptr5", i64 8, i1 false), !dbg !68, !tbaa !40, !alias.scope !41, !noalias !45
  %bitcast = load i64, ptr %"x::Array.size6", align 8, !dbg !64, !tbaa !60, !alias.scope !62, !noalias !63
  %10 = icmp ult i64 %8, %bitcast, !dbg !64
  %11 = xor i1 %10, true, !dbg !64
  br i1 %11, label %L26, label %L25, !dbg !64

L25:                                              ; preds = %L17
  br label %L29, !dbg !64

L26:                                              ; preds = %L17
  %12 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !64
  store i64 %value_phi3, ptr %12, align 8, !dbg !64, !tbaa !60, !alias.scope !62, !noalias !63
  %13 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !64
  call swiftcc void @j_throw_boundserror_4636(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %13) #9, !dbg !64
  call void @llvm.trap(), !dbg !64
  unreachable, !dbg !64

L29:                                              ; preds = %L25, %L13
  %14 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !70
  %15 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %14, i32 0, i32 0, !dbg !70
  %memoryref_data = load ptr, ptr addrspace(11) %15, align 8, !dbg !70, !tbaa !71, !alias.scope !74, !noalias !75
  %16 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %14, i32 0, i32 1, !dbg !70
  %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %16, align 8, !dbg !70, !tbaa !71, !alias.scope !74, !noalias !75, !dereferenceable_or_null !76, !align !77
  %17 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !70
  %"x::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %17, ptr addrspace(10) %memoryref_mem, 1, !dbg !70
  %memoryref_offset = sub i64 %value_phi3, 1, !dbg !70
  %memoryref_byteoffset = mul i64 %memoryref_offset, 8, !dbg !70
  %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 %memoryref_byteoffset, !dbg !70
  %18 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !70
  %memory_ref = insertvalue { ptr, ptr addrspace(10) } %18, ptr addrspace(10) %memoryref_mem, 1, !dbg !70
  %19 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !70
  %20 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %19, i32 0, i32 0, !dbg !70
  %memory_len = load i64, ptr addrspace(11) %20, align 8, !dbg !70, !tbaa !78, !range !80, !alias.scope !74, !noalias !75
  %21 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !70
  %memoryref_data7 = getelementptr inbounds i8, ptr addrspace(13) %21, i64 %memoryref_byteoffset, !dbg !70
  %22 = load i64, ptr addrspace(13) %memoryref_data7, align 8, !dbg !70, !tbaa !81, !alias.scope !84, !noalias !85
  br label %L33, !dbg !70

L33:                                              ; preds = %L29
  %23 = icmp eq i64 %22, %"wanted::Int64", !dbg !86
  %24 = xor i1 %23, true, !dbg !67
  br i1 %24, label %L36, label %L35, !dbg !67

L35:                                              ; preds = %L33
  store i64 %value_phi3, ptr %0, align 8, !dbg !67
  switch i8 2, label %union_move_skip [
    i8 1, label %union_move
    i8 2, label %union_move8
  ], !dbg !67

L36:                                              ; preds = %L33
  %"x::Array.size.unbox9" = load i64, ptr %"x::Array.size", align 8, !dbg !89, !tbaa !60, !alias.scope !62, !noalias !63
  %25 = icmp eq i64 %value_phi4, %"x::Array.size.unbox9", !dbg !89
  %26 = xor i1 %25, true, !dbg !90
  br i1 %26, label %L39, label %L38, !dbg !90

L38:                                              ; preds = %L36
  br label %L41, !dbg !90

L39:                                              ; preds = %L36
  %27 = add i64 %value_phi4, 1, !dbg !92
  br label %L41, !dbg !90

L41:                                              ; preds = %L39, %L38
  %value_phi10 = phi i64 [ %27, %L39 ], [ undef, %L38 ]
  %value_phi11 = phi i64 [ %27, %L39 ], [ undef, %L38 ]
  %value_phi12 = phi i8 [ 1, %L38 ], [ 0, %L39 ]
  %28 = trunc i8 %value_phi12 to i1, !dbg !91
  %29 = xor i1 %28, true, !dbg !91
  %30 = xor i1 %29, true, !dbg !91
  br i1 %30, label %L47, label %L46, !dbg !91

L46:                                              ; preds = %L41
  br label %L13, !dbg !58

L47:                                              ; preds = %L41, %L8
  ret { ptr addrspace(10), i8 } { ptr addrspace(10) null, i8 1 }, !dbg !91

union_move_skip:                                  ; preds = %L35
  call void @llvm.trap(), !dbg !67
  unreachable, !dbg !67

post_union_move:                                  ; preds = %union_move8, %union_move
  ret { ptr addrspace(10), i8 } { ptr addrspace(10) null, i8 2 }, !dbg !67

union_move:                                       ; preds = %L35
  br label %post_union_move, !dbg !67

union_move8:                                      ; preds = %L35
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %union_bytes_return, ptr align 8 %0, i64 8, i1 false), !dbg !67
  br label %post_union_move, !dbg !67

after_noret:                                      ; No predecessors!
  call void @llvm.trap(), !dbg !64
  unreachable, !dbg !64
}

declare ptr @julia.get_pgcstack()

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_4636(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #3

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #4

; Function Attrs: norecurse nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) nocapture noundef nonnull readnone, ptr noundef nonnull readnone) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_position_of_4635(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #6 {
top:
  %sret_box = alloca i64, align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !26, !invariant.load !14, !alias.scope !95, !noalias !96, !nonnull !14, !dereferenceable !97, !align !77
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !26, !invariant.load !14, !alias.scope !95, !noalias !96, !nonnull !14, !dereferenceable !77, !align !77
  %.unbox = load i64, ptr addrspace(10) %3, align 8, !tbaa !98, !alias.scope !84, !noalias !85
  %4 = call swiftcc { ptr addrspace(10), i8 } @julia_position_of_4634(ptr noalias nocapture noundef %sret_box, ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1, i64 signext %.unbox)
  %5 = extractvalue { ptr addrspace(10), i8 } %4, 0
  %6 = extractvalue { ptr addrspace(10), i8 } %4, 1
  %7 = addrspacecast ptr addrspace(10) %5 to ptr addrspace(11)
  %8 = addrspacecast ptr %sret_box to ptr addrspace(11)
  %9 = and i8 %6, -128
  %10 = icmp eq i8 %9, 0
  %11 = select i1 %10, ptr addrspace(11) %8, ptr addrspace(11) %7
  switch i8 %6, label %box_union_isboxed [
    i8 1, label %box_union
    i8 2, label %box_union1
  ]

box_union_isboxed:                                ; preds = %top
  br label %post_box_union

post_box_union:                                   ; preds = %box_union1, %box_union, %box_union_isboxed
  %12 = phi ptr addrspace(10) [ %13, %box_union ], [ %box_Int64, %box_union1 ], [ %5, %box_union_isboxed ]
  ret ptr addrspace(10) %12

box_union:                                        ; preds = %top
  %jl_nothing = load ptr, ptr @jl_nothing, align 8, !tbaa !26, !invariant.load !14, !alias.scope !95, !noalias !96, !nonnull !14
  %13 = addrspacecast ptr %jl_nothing to ptr addrspace(10)
  br label %post_box_union

box_union1:                                       ; preds = %top
  %.unbox2 = load i64, ptr addrspace(11) %11, align 8, !tbaa !60, !alias.scope !62, !noalias !63
  %box_Int64 = call nonnull align 8 dereferenceable(8) ptr addrspace(10) @ijl_box_int64(i64 signext %.unbox2) #7
  br label %post_box_union
}

; Function Attrs: nounwind willreturn memory(read, inaccessiblemem: readwrite)
declare nonnull align 8 dereferenceable(8) ptr addrspace(10) @ijl_box_int64(i64 signext) #7

define swiftcc i64 @julia_sum_positions_4548(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"x::Array", ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"wanted::Array") #8 !dbg !101 {
top:
  %"wanted::Array.size" = alloca i64, align 8
  %"wanted::Array.size2" = alloca i64, align 8
  %sret_box = alloca i64, align 8
  %"wanted::Array.size12" = alloca i64, align 8
  %"wanted::Array.size15" = alloca i64, align 8
  %"new::Tuple" = alloca [1 x i64], align 8
  %"new::Tuple29" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
    #dbg_declare(ptr addrspace(10) %"x::Array", !111, !DIExpression(), !113)
    #dbg_declare(ptr addrspace(10) %"wanted::Array", !112, !DIExpression(), !113)
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !22
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !26, !invariant.load !14
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !113
  fence syncscope("singlethread") seq_cst
  %1 = addrspacecast ptr addrspace(10) %"wanted::Array" to ptr addrspace(11), !dbg !114
  %"wanted::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %1, i32 16, !dbg !114
  call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"wanted::Array.size", ptr addrspace(11) align 8 %"wanted::Array.size_ptr", i64 8, i1 false), !dbg !114, !tbaa !40, !alias.scope !41, !noalias !45
  %bitcast = load i64, ptr %"wanted::Array.size", align 8, !dbg !120, !tbaa !60, !alias.scope !62, !noalias !63
  %2 = icmp ult i64 0, %bitcast, !dbg !122
  %3 = xor i1 %2, true, !dbg !116
  br i1 %3, label %L29, label %L9, !dbg !116

L9:                                               ; preds = %top
  br i1 true, label %L23, label %L11, !dbg !124

L11:                                              ; preds = %L9
  %4 = addrspacecast ptr addrspace(10) %"wanted::Array" to ptr addrspace(11), !dbg !126
  %"wanted::Array.size_ptr1" = getelementptr inbounds i8, ptr addrspace(11) %4, i32 16, !dbg !126
  call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"wanted::Array.size2", ptr addrspace(11) align 8 %"wanted::Array.size_ptr1", i64 8, i1 false), !dbg !126, !tbaa !40, !alias.scope !41, !noalias !45
  %bitcast3 = load i64, ptr %"wanted::Array.size2", align 8, !dbg !124, !tbaa !60, !alias.scope !62, !noalias !63
  %5 = icmp ult i64 0, %bitcast3, !dbg !124
  %6 = xor i1 %5, true, !dbg !124
  br i1 %6, label %L20, label %L19, !dbg !124

L19:                                              ; preds = %L11
  br label %L23, !dbg !124

L20:                                              ; preds = %L11
  %7 = getelementptr inbounds i8, ptr %"new::Tuple29", i32 0, !dbg !124
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 @"_j_const#1", i64 8, i1 false), !dbg !124, !tbaa !40, !alias.scope !127, !noalias !128
  %8 = addrspacecast ptr %"new::Tuple29" to ptr addrspace(11), !dbg !124
  call swiftcc void @j_throw_boundserror_4551(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"wanted::Array", ptr addrspace(11) nocapture readonly %8) #9, !dbg !124
  call void @llvm.trap(), !dbg !124
  unreachable, !dbg !124

L23:                                              ; preds = %L19, %L9
  %9 = addrspacecast ptr addrspace(10) %"wanted::Array" to ptr addrspace(11), !dbg !129
  %10 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %9, i32 0, i32 0, !dbg !129
  %memoryref_data = load ptr, ptr addrspace(11) %10, align 8, !dbg !129, !tbaa !71, !alias.scope !74, !noalias !75
  %11 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %9, i32 0, i32 1, !dbg !129
  %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %11, align 8, !dbg !129, !tbaa !71, !alias.scope !74, !noalias !75, !dereferenceable_or_null !76, !align !77
  %12 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !129
  %"wanted::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %12, ptr addrspace(10) %memoryref_mem, 1, !dbg !129
  %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 0, !dbg !129
  %13 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !129
  %memory_ref = insertvalue { ptr, ptr addrspace(10) } %13, ptr addrspace(10) %memoryref_mem, 1, !dbg !129
  %14 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !129
  %15 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %14, i32 0, i32 0, !dbg !129
  %memory_len = load i64, ptr addrspace(11) %15, align 8, !dbg !129, !tbaa !78, !range !80, !alias.scope !74, !noalias !75
  %memoryref_data4 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !129
  %16 = load i64, ptr addrspace(13) %memoryref_data4, align 8, !dbg !129, !tbaa !81, !alias.scope !84, !noalias !85
  br label %L27, !dbg !129

L27:                                              ; preds = %L23
  br label %L30, !dbg !124

L29:                                              ; preds = %top
  br label %L30, !dbg !124

L30:                                              ; preds = %L29, %L27
  %value_phi = phi i8 [ 0, %L27 ], [ 1, %L29 ]
  %value_phi5 = phi i64 [ %16, %L27 ], [ undef, %L29 ]
  %value_phi6 = phi i64 [ 2, %L27 ], [ undef, %L29 ]
  br label %L34, !dbg !118

L34:                                              ; preds = %L30
  %17 = trunc i8 %value_phi to i1, !dbg !119
  %18 = xor i1 %17, true, !dbg !119
  %19 = xor i1 %18, true, !dbg !119
  br i1 %19, label %L34.L83_crit_edge, label %L34.L36_crit_edge, !dbg !119

L34.L83_crit_edge:                                ; preds = %L34
  br label %L83, !dbg !130

L34.L36_crit_edge:                                ; preds = %L34
  br label %L36, !dbg !124

L36:                                              ; preds = %L82, %L34.L36_crit_edge
  %value_phi7 = phi i64 [ %value_phi5, %L34.L36_crit_edge ], [ %value_phi25, %L82 ]
  %value_phi8 = phi i64 [ %value_phi6, %L34.L36_crit_edge ], [ %value_phi26, %L82 ]
  %value_phi9 = phi i64 [ 0, %L34.L36_crit_edge ], [ %31, %L82 ]
  %20 = call swiftcc { ptr addrspace(10), i8 } @julia_position_of_4634(ptr noalias nocapture noundef %sret_box, ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", i64 signext %value_phi7), !dbg !133
  %21 = extractvalue { ptr addrspace(10), i8 } %20, 0, !dbg !133
  %22 = extractvalue { ptr addrspace(10), i8 } %20, 1, !dbg !133
  %23 = addrspacecast ptr addrspace(10) %21 to ptr addrspace(11), !dbg !133
  %24 = addrspacecast ptr %sret_box to ptr addrspace(11), !dbg !133
  %25 = and i8 %22, -128, !dbg !133
  %26 = icmp eq i8 %25, 0, !dbg !133
  %27 = select i1 %26, ptr addrspace(11) %24, ptr addrspace(11) %23, !dbg !133
  %28 = and i8 %22, 127, !dbg !133
  %exactly_isa = icmp eq i8 %28, 1, !dbg !133
  %29 = xor i1 %exactly_isa, true, !dbg !133
  br i1 %29, label %L43, label %L42, !dbg !133

L42:                                              ; preds = %L36
  br label %L46, !dbg !124

L43:                                              ; preds = %L36
  %30 = icmp ne ptr addrspace(11) %27, null, !dbg !124
  br i1 %30, label %guard_pass, label %guard_exit, !dbg !124

L46:                                              ; preds = %guard_exit32, %L42
  %value_phi10 = phi i64 [ -100, %L42 ], [ %guard_res33, %guard_exit32 ]
  %31 = add i64 %value_phi9, %value_phi10, !dbg !134
  %32 = sub i64 %value_phi8, 1, !dbg !136
  %33 = addrspacecast ptr addrspace(10) %"wanted::Array" to ptr addrspace(11), !dbg !138
  %"wanted::Array.size_ptr11" = getelementptr inbounds i8, ptr addrspace(11) %33, i32 16, !dbg !138
  call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"wanted::Array.size12", ptr addrspace(11) align 8 %"wanted::Array.size_ptr11", i64 8, i1 false), !dbg !138, !tbaa !40, !alias.scope !41, !noalias !45
  %bitcast13 = load i64, ptr %"wanted::Array.size12", align 8, !dbg !139, !tbaa !60, !alias.scope !62, !noalias !63
  %34 = icmp ult i64 %32, %bitcast13, !dbg !140
  %35 = xor i1 %34, true, !dbg !131
  br i1 %35, label %L76, label %L56, !dbg !131

L56:                                              ; preds = %L46
  br i1 true, label %L70, label %L58, !dbg !130

L58:                                              ; preds = %L56
  %36 = sub i64 %value_phi8, 1, !dbg !130
  %37 = addrspacecast ptr addrspace(10) %"wanted::Array" to ptr addrspace(11), !dbg !141
  %"wanted::Array.size_ptr14" = getelementptr inbounds i8, ptr addrspace(11) %37, i32 16, !dbg !141
  call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"wanted::Array.size15", ptr addrspace(11) align 8 %"wanted::Array.size_ptr14", i64 8, i1 false), !dbg !141, !tbaa !40, !alias.scope !41, !noalias !45
  %bitcast16 = load i64, ptr %"wanted::Array.size15", align 8, !dbg !130, !tbaa !60, !alias.scope !62, !noalias !63
  %38 = icmp ult i64 %36, %bitcast16, !dbg !130
  %39 = xor i1 %38, true, !dbg !130
  br i1 %39, label %L67, label %L66, !dbg !130

L66:                                              ; preds = %L58
  br label %L70, !dbg !130

L67:                                              ; preds = %L58
  %40 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !130
  store i64 %value_phi8, ptr %40, align 8, !dbg !130, !tbaa !60, !alias.scope !62, !noalias !63
  %41 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !130
  call swiftcc void @j_throw_boundserror_4551(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"wanted::Array", ptr addrspace(11) nocapture readonly %41) #9, !dbg !130
  call void @llvm.trap(), !dbg !130
  unreachable, !dbg !130

L70:                                              ; preds = %L66, %L56
  %42 = addrspacecast ptr addrspace(10) %"wanted::Array" to ptr addrspace(11), !dbg !142
  %43 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %42, i32 0, i32 0, !dbg !142
  %memoryref_data18 = load ptr, ptr addrspace(11) %43, align 8, !dbg !142, !tbaa !71, !alias.scope !74, !noalias !75
  %44 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %42, i32 0, i32 1, !dbg !142
  %memoryref_mem22 = load ptr addrspace(10), ptr addrspace(11) %44, align 8, !dbg !142, !tbaa !71, !alias.scope !74, !noalias !75, !dereferenceable_or_null !76, !align !77
  %45 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data18, 0, !dbg !142
  %"wanted::Array.ref17" = insertvalue { ptr, ptr addrspace(10) } %45, ptr addrspace(10) %memoryref_mem22, 1, !dbg !142
  %memoryref_offset = sub i64 %value_phi8, 1, !dbg !142
  %memoryref_byteoffset = mul i64 %memoryref_offset, 8, !dbg !142
  %memoryref_data_byteoffset20 = getelementptr i8, ptr %memoryref_data18, i64 %memoryref_byteoffset, !dbg !142
  %46 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset20, 0, !dbg !142
  %memory_ref21 = insertvalue { ptr, ptr addrspace(10) } %46, ptr addrspace(10) %memoryref_mem22, 1, !dbg !142
  %47 = addrspacecast ptr addrspace(10) %memoryref_mem22 to ptr addrspace(11), !dbg !142
  %48 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %47, i32 0, i32 0, !dbg !142
  %memory_len23 = load i64, ptr addrspace(11) %48, align 8, !dbg !142, !tbaa !78, !range !80, !alias.scope !74, !noalias !75
  %49 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem22, ptr %memoryref_data18), !dbg !142
  %memoryref_data24 = getelementptr inbounds i8, ptr addrspace(13) %49, i64 %memoryref_byteoffset, !dbg !142
  %50 = load i64, ptr addrspace(13) %memoryref_data24, align 8, !dbg !142, !tbaa !81, !alias.scope !84, !noalias !85
  br label %L74, !dbg !142

L74:                                              ; preds = %L70
  %51 = add i64 %value_phi8, 1, !dbg !143
  br label %L77, !dbg !130

L76:                                              ; preds = %L46
  br label %L77, !dbg !130

L77:                                              ; preds = %L76, %L74
  %value_phi25 = phi i64 [ %50, %L74 ], [ undef, %L76 ]
  %value_phi26 = phi i64 [ %51, %L74 ], [ undef, %L76 ]
  %value_phi27 = phi i8 [ 0, %L74 ], [ 1, %L76 ]
  %52 = trunc i8 %value_phi27 to i1, !dbg !132
  %53 = xor i1 %52, true, !dbg !132
  %54 = xor i1 %53, true, !dbg !132
  br i1 %54, label %L77.L83_crit_edge, label %L82, !dbg !132

L77.L83_crit_edge:                                ; preds = %L77
  br label %L83, !dbg !130

L82:                                              ; preds = %L77
  br label %L36, !dbg !124

L83:                                              ; preds = %L77.L83_crit_edge, %L34.L83_crit_edge
  %value_phi28 = phi i64 [ %31, %L77.L83_crit_edge ], [ 0, %L34.L83_crit_edge ]
  ret i64 %value_phi28, !dbg !144

after_noret:                                      ; No predecessors!
  call void @llvm.trap(), !dbg !130
  unreachable, !dbg !130

after_noret30:                                    ; No predecessors!
  call void @llvm.trap(), !dbg !124
  unreachable, !dbg !124

guard_pass:                                       ; preds = %L43
  br label %guard_exit, !dbg !124

guard_exit:                                       ; preds = %guard_pass, %L43
  %guard_res = phi i1 [ false, %L43 ], [ true, %guard_pass ], !dbg !124
  br i1 %guard_res, label %guard_pass31, label %guard_exit32, !dbg !124

guard_pass31:                                     ; preds = %guard_exit
  %.unbox = load i64, ptr addrspace(11) %27, align 8, !dbg !124, !tbaa !60, !alias.scope !62, !noalias !63
  br label %guard_exit32, !dbg !124

guard_exit32:                                     ; preds = %guard_pass31, %guard_exit
  %guard_res33 = phi i64 [ undef, %guard_exit ], [ %.unbox, %guard_pass31 ], !dbg !124
  br label %L46, !dbg !124
}

; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_4551(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #3

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_sum_positions_4549(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #6 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !26, !invariant.load !14, !alias.scope !95, !noalias !96, !nonnull !14, !dereferenceable !97, !align !77
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !26, !invariant.load !14, !alias.scope !95, !noalias !96, !nonnull !14, !dereferenceable !97, !align !77
  %4 = call swiftcc i64 @julia_sum_positions_4548(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1, ptr addrspace(10) %3)
  %box_Int64 = call nonnull align 8 dereferenceable(8) ptr addrspace(10) @ijl_box_int64(i64 signext %4) #7
  ret ptr addrspace(10) %box_Int64
}

attributes #0 = { noinline "frame-pointer"="all" "julia.fsig"="position_of(Array{Int64, 1}, Int64)" "probe-stack"="inline-asm" }
attributes #1 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Int64, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #4 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #5 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #7 = { nounwind willreturn memory(read, inaccessiblemem: readwrite) }
attributes #8 = { "frame-pointer"="all" "julia.fsig"="sum_positions(Array{Int64, 1}, Array{Int64, 1})" "probe-stack"="inline-asm" }
attributes #9 = { noreturn }

!llvm.dbg.cu = !{!0, !2}
!llvm.module.flags = !{!3, !4}

!0 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !1, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!1 = !DIFile(filename: "julia", directory: ".")
!2 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !1, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!3 = !{i32 2, !"Dwarf Version", i32 4}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = distinct !DISubprogram(name: "position_of", linkageName: "julia_position_of_4634", scope: null, file: !6, line: 77, type: !7, scopeLine: 77, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !17)
!6 = !DIFile(filename: "kernels.jl", directory: ".")
!7 = !DISubroutineType(types: !8)
!8 = !{!9, !13, !15, !16}
!9 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64, align: 64)
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !11, line: 71, align: 64, elements: !12)
!11 = !DIFile(filename: "julia.h", directory: "")
!12 = !{!9}
!13 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "#position_of", align: 8, elements: !14, runtimeLang: DW_LANG_Julia, identifier: "140347869807696")
!14 = !{}
!15 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !9)
!16 = !DIBasicType(name: "Int64", size: 64, encoding: DW_ATE_unsigned)
!17 = !{!18, !19, !20}
!18 = !DILocalVariable(name: "#self#", arg: 2, scope: !5, file: !6, line: 77, type: !13)
!19 = !DILocalVariable(name: "x", arg: 3, scope: !5, file: !6, line: 77, type: !15)
!20 = !DILocalVariable(name: "wanted", arg: 4, scope: !5, file: !6, line: 77, type: !16)
!21 = !DILocation(line: 77, scope: !5)
!22 = !{!23, !23, i64 0}
!23 = !{!"jtbaa_gcframe", !24, i64 0}
!24 = !{!"jtbaa", !25, i64 0}
!25 = !{!"jtbaa"}
!26 = !{!27, !27, i64 0, i64 1}
!27 = !{!"jtbaa_const", !24, i64 0}
!28 = !DILocation(line: 194, scope: !29, inlinedAt: !32)
!29 = distinct !DISubprogram(name: "size;", linkageName: "size", scope: !30, file: !30, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!30 = !DIFile(filename: "array.jl", directory: ".")
!31 = !DISubroutineType(types: !14)
!32 = !DILocation(line: 98, scope: !33, inlinedAt: !35)
!33 = distinct !DISubprogram(name: "axes;", linkageName: "axes", scope: !34, file: !34, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!34 = !DIFile(filename: "abstractarray.jl", directory: ".")
!35 = !DILocation(line: 137, scope: !36, inlinedAt: !37)
!36 = distinct !DISubprogram(name: "axes1;", linkageName: "axes1", scope: !34, file: !34, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!37 = !DILocation(line: 321, scope: !38, inlinedAt: !39)
!38 = distinct !DISubprogram(name: "eachindex;", linkageName: "eachindex", scope: !34, file: !34, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!39 = !DILocation(line: 78, scope: !5)
!40 = !{!24, !24, i64 0}
!41 = !{!42, !44}
!42 = !{!"jnoalias_typemd", !43}
!43 = !{!"jnoalias"}
!44 = !{!"jnoalias_stack", !43}
!45 = !{!46, !47, !48}
!46 = !{!"jnoalias_gcframe", !43}
!47 = !{!"jnoalias_data", !43}
!48 = !{!"jnoalias_const", !43}
!49 = !DILocation(line: 83, scope: !50, inlinedAt: !52)
!50 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !51, file: !51, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!51 = !DIFile(filename: "int.jl", directory: ".")
!52 = !DILocation(line: 425, scope: !53, inlinedAt: !55)
!53 = distinct !DISubprogram(name: ">;", linkageName: ">", scope: !54, file: !54, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!54 = !DIFile(filename: "operators.jl", directory: ".")
!55 = !DILocation(line: 688, scope: !56, inlinedAt: !58)
!56 = distinct !DISubprogram(name: "isempty;", linkageName: "isempty", scope: !57, file: !57, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!57 = !DIFile(filename: "range.jl", directory: ".")
!58 = !DILocation(line: 917, scope: !59, inlinedAt: !39)
!59 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !57, file: !57, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!60 = !{!61, !61, i64 0}
!61 = !{!"jtbaa_stack", !24, i64 0}
!62 = !{!44}
!63 = !{!46, !47, !42, !48}
!64 = !DILocation(line: 919, scope: !65, inlinedAt: !67)
!65 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !66, file: !66, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!66 = !DIFile(filename: "essentials.jl", directory: ".")
!67 = !DILocation(line: 79, scope: !5)
!68 = !DILocation(line: 11, scope: !69, inlinedAt: !64)
!69 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !66, file: !66, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!70 = !DILocation(line: 920, scope: !65, inlinedAt: !67)
!71 = !{!72, !72, i64 0}
!72 = !{!"jtbaa_arrayptr", !73, i64 0}
!73 = !{!"jtbaa_array", !24, i64 0}
!74 = !{!42}
!75 = !{!46, !44, !47, !48}
!76 = !{i64 16}
!77 = !{i64 8}
!78 = !{!79, !79, i64 0}
!79 = !{!"jtbaa_memorylen", !73, i64 0}
!80 = !{i64 0, i64 1152921504606846975}
!81 = !{!82, !82, i64 0}
!82 = !{!"jtbaa_arraybuf", !83, i64 0}
!83 = !{!"jtbaa_data", !24, i64 0}
!84 = !{!47}
!85 = !{!46, !44, !42, !48}
!86 = !DILocation(line: 637, scope: !87, inlinedAt: !67)
!87 = distinct !DISubprogram(name: "==;", linkageName: "==", scope: !88, file: !88, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!88 = !DIFile(filename: "promotion.jl", directory: ".")
!89 = !DILocation(line: 637, scope: !87, inlinedAt: !90)
!90 = !DILocation(line: 921, scope: !59, inlinedAt: !91)
!91 = !DILocation(line: 80, scope: !5)
!92 = !DILocation(line: 87, scope: !93, inlinedAt: !94)
!93 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !51, file: !51, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!94 = !DILocation(line: 922, scope: !59, inlinedAt: !91)
!95 = !{!48}
!96 = !{!46, !44, !47, !42}
!97 = !{i64 24}
!98 = !{!99, !99, i64 0}
!99 = !{!"jtbaa_immut", !100, i64 0}
!100 = !{!"jtbaa_value", !83, i64 0}
!101 = distinct !DISubprogram(name: "sum_positions", linkageName: "julia_sum_positions_4548", scope: null, file: !6, line: 84, type: !102, scopeLine: 84, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !109)
!102 = !DISubroutineType(types: !103)
!103 = !{!16, !104, !105, !105}
!104 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "#sum_positions", align: 8, elements: !14, runtimeLang: DW_LANG_Julia, identifier: "140347869808400")
!105 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !106)
!106 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !107, size: 64, align: 64)
!107 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !11, line: 71, align: 64, elements: !108)
!108 = !{!106}
!109 = !{!110, !111, !112}
!110 = !DILocalVariable(name: "#self#", arg: 1, scope: !101, file: !6, line: 84, type: !104)
!111 = !DILocalVariable(name: "x", arg: 2, scope: !101, file: !6, line: 84, type: !105)
!112 = !DILocalVariable(name: "wanted", arg: 3, scope: !101, file: !6, line: 84, type: !105)
!113 = !DILocation(line: 84, scope: !101)
!114 = !DILocation(line: 11, scope: !115, inlinedAt: !116)
!115 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !66, file: !66, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!116 = !DILocation(line: 901, scope: !117, inlinedAt: !118)
!117 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !30, file: !30, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!118 = !DILocation(line: 901, scope: !117, inlinedAt: !119)
!119 = !DILocation(line: 86, scope: !101)
!120 = !DILocation(line: 560, scope: !121, inlinedAt: !116)
!121 = distinct !DISubprogram(name: "rem;", linkageName: "rem", scope: !51, file: !51, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!122 = !DILocation(line: 519, scope: !123, inlinedAt: !116)
!123 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !51, file: !51, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!124 = !DILocation(line: 919, scope: !125, inlinedAt: !116)
!125 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !66, file: !66, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!126 = !DILocation(line: 11, scope: !115, inlinedAt: !124)
!127 = !{!47, !44}
!128 = !{!46, !42, !48}
!129 = !DILocation(line: 920, scope: !125, inlinedAt: !116)
!130 = !DILocation(line: 919, scope: !125, inlinedAt: !131)
!131 = !DILocation(line: 901, scope: !117, inlinedAt: !132)
!132 = !DILocation(line: 88, scope: !101)
!133 = !DILocation(line: 87, scope: !101)
!134 = !DILocation(line: 87, scope: !135, inlinedAt: !133)
!135 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !51, file: !51, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!136 = !DILocation(line: 86, scope: !137, inlinedAt: !131)
!137 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !51, file: !51, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!138 = !DILocation(line: 11, scope: !115, inlinedAt: !131)
!139 = !DILocation(line: 560, scope: !121, inlinedAt: !131)
!140 = !DILocation(line: 519, scope: !123, inlinedAt: !131)
!141 = !DILocation(line: 11, scope: !115, inlinedAt: !130)
!142 = !DILocation(line: 920, scope: !125, inlinedAt: !131)
!143 = !DILocation(line: 87, scope: !135, inlinedAt: !131)
!144 = !DILocation(line: 89, scope: !101)
