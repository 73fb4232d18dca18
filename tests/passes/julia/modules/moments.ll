; ModuleID = 'llvm-link'
source_filename = "llvm-link"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@"+Main.Moments#5078" = private unnamed_addr constant ptr @"+Main.Moments#5078.jit", !julia.constgv !0
@"_j_const#1" = private unnamed_addr constant i64 0, align 8
@"_j_const#2" = private unnamed_addr constant double 0.000000e+00, align 8
@"_j_const#3" = private unnamed_addr constant i64 1, align 8

@"+Main.Moments#5078.jit" = private alias ptr, inttoptr (i64 140347870121936 to ptr)

define swiftcc nonnull ptr addrspace(10) @julia_moments_5076(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"x::Array") #0 !dbg !6 {
top:
  %"x::Array.size" = alloca i64, align 8
  %"x::Array.size3" = alloca i64, align 8
  %"x::Array.size11" = alloca i64, align 8
  %"x::Array.size14" = alloca i64, align 8
  %"new::Tuple" = alloca [1 x i64], align 8
  %"new::Tuple27" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
    #dbg_declare(ptr addrspace(10) %"x::Array", !22, !DIExpression(), !23)
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !24
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !28, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !23
  fence syncscope("singlethread") seq_cst
  %"+Main.Moments#5078" = load ptr, ptr @"+Main.Moments#5078", align 8, !dbg !30, !tbaa !28, !invariant.load !0, !alias.scope !34, !noalias !37, !nonnull !0, !dereferenceable !42, !align !43
  %Moments = ptrtoint ptr %"+Main.Moments#5078" to i64, !dbg !30
  %1 = inttoptr i64 %Moments to ptr, !dbg !30
  %current_task1 = getelementptr inbounds i8, ptr %pgcstack, i32 -152, !dbg !30
  %2 = addrspacecast ptr %1 to ptr addrspace(10), !dbg !30
  %"new::Moments" = call noalias nonnull align 8 dereferenceable(24) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task1, i64 24, ptr addrspace(10) %2) #9, !dbg !30
  %3 = addrspacecast ptr addrspace(10) %"new::Moments" to ptr addrspace(11), !dbg !30
  %4 = addrspacecast ptr addrspace(10) %"new::Moments" to ptr addrspace(11), !dbg !30
  call void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) align 8 %4, ptr align 8 @"_j_const#1", i64 8, i1 false), !dbg !30, !tbaa !44, !alias.scope !47, !noalias !48
  %5 = addrspacecast ptr addrspace(10) %"new::Moments" to ptr addrspace(11), !dbg !30
  %"new::Moments.mean_ptr" = getelementptr inbounds i8, ptr addrspace(11) %5, i32 8, !dbg !30
  call void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) align 8 %"new::Moments.mean_ptr", ptr align 8 @"_j_const#2", i64 8, i1 false), !dbg !30, !tbaa !44, !alias.scope !47, !noalias !48
  %6 = addrspacecast ptr addrspace(10) %"new::Moments" to ptr addrspace(11), !dbg !30
  %"new::Moments.spread_ptr" = getelementptr inbounds i8, ptr addrspace(11) %6, i32 16, !dbg !30
  call void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) align 8 %"new::Moments.spread_ptr", ptr align 8 @"_j_const#2", i64 8, i1 false), !dbg !30, !tbaa !44, !alias.scope !47, !noalias !48
  %7 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !49
  %"x::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %7, i32 16, !dbg !49
  call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size", ptr addrspace(11) align 8 %"x::Array.size_ptr", i64 8, i1 false), !dbg !49, !tbaa !60, !alias.scope !61, !noalias !62
  %bitcast = load i64, ptr %"x::Array.size", align 8, !dbg !63, !tbaa !66, !alias.scope !68, !noalias !69
  %8 = icmp ult i64 0, %bitcast, !dbg !70
  %9 = xor i1 %8, true, !dbg !52
  br i1 %9, label %L30, label %L10, !dbg !52

L10:                                              ; preds = %top
  br i1 true, label %L24, label %L12, !dbg !72

L12:                                              ; preds = %L10
  %10 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !74
  %"x::Array.size_ptr2" = getelementptr inbounds i8, ptr addrspace(11) %10, i32 16, !dbg !74
  call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size3", ptr addrspace(11) align 8 %"x::Array.size_ptr2", i64 8, i1 false), !dbg !74, !tbaa !60, !alias.scope !61, !noalias !62
  %bitcast4 = load i64, ptr %"x::Array.size3", align 8, !dbg !72, !tbaa !66, !alias.scope !68, !noalias !69
  %11 = icmp ult i64 0, %bitcast4, !dbg !72
  %12 = xor i1 %11, true, !dbg !72
  br i1 %12, label %L21, label %L20, !dbg !72

L20:                                              ; preds = %L12
  br label %L24, !dbg !72

L21:                                              ; preds = %L12
  %13 = getelementptr inbounds i8, ptr %"new::Tuple27", i32 0, !dbg !72
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %13, ptr align 8 @"_j_const#3", i64 8, i1 false), !dbg !72, !tbaa !60, !alias.scope !75, !noalias !76
  %14 = addrspacecast ptr %"new::Tuple27" to ptr addrspace(11), !dbg !72
  call swiftcc void @j_throw_boundserror_5080(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %14) #10, !dbg !72
  call void @llvm.trap(), !dbg !72
  unreachable, !dbg !72

L24:                                              ; preds = %L20, %L10
  %15 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !77
  %16 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %15, i32 0, i32 0, !dbg !77
  %memoryref_data = load ptr, ptr addrspace(11) %16, align 8, !dbg !77, !tbaa !78, !alias.scope !81, !noalias !82
  %17 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %15, i32 0, i32 1, !dbg !77
  %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %17, align 8, !dbg !77, !tbaa !78, !alias.scope !81, !noalias !82, !dereferenceable_or_null !43, !align !83
  %18 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !77
  %"x::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %18, ptr addrspace(10) %memoryref_mem, 1, !dbg !77
  %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 0, !dbg !77
  %19 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !77
  %memory_ref = insertvalue { ptr, ptr addrspace(10) } %19, ptr addrspace(10) %memoryref_mem, 1, !dbg !77
  %20 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !77
  %21 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %20, i32 0, i32 0, !dbg !77
  %memory_len = load i64, ptr addrspace(11) %21, align 8, !dbg !77, !tbaa !84, !range !86, !alias.scope !81, !noalias !82
  %memoryref_data5 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !77
  %22 = load double, ptr addrspace(13) %memoryref_data5, align 8, !dbg !77, !tbaa !87, !alias.scope !47, !noalias !48
  br label %L28, !dbg !77

L28:                                              ; preds = %L24
  br label %L31, !dbg !72

L30:                                              ; preds = %top
  br label %L31, !dbg !72

L31:                                              ; preds = %L30, %L28
  %value_phi = phi i8 [ 0, %L28 ], [ 1, %L30 ]
  %value_phi6 = phi double [ %22, %L28 ], [ undef, %L30 ]
  %value_phi7 = phi i64 [ 2, %L28 ], [ undef, %L30 ]
  br label %L35, !dbg !55

L35:                                              ; preds = %L31
  %23 = trunc i8 %value_phi to i1, !dbg !56
  %24 = xor i1 %23, true, !dbg !56
  %25 = xor i1 %24, true, !dbg !56
  br i1 %25, label %L75, label %L35.L37_crit_edge, !dbg !56

L35.L37_crit_edge:                                ; preds = %L35
  br label %L37, !dbg !72

L37:                                              ; preds = %L74, %L35.L37_crit_edge
  %value_phi8 = phi double [ %value_phi6, %L35.L37_crit_edge ], [ %value_phi24, %L74 ]
  %value_phi9 = phi i64 [ %value_phi7, %L35.L37_crit_edge ], [ %value_phi25, %L74 ]
  %26 = call swiftcc nonnull ptr addrspace(10) @"julia_observe!_5105"(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"new::Moments", double %value_phi8), !dbg !89
  %27 = sub i64 %value_phi9, 1, !dbg !91
  %28 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !93
  %"x::Array.size_ptr10" = getelementptr inbounds i8, ptr addrspace(11) %28, i32 16, !dbg !93
  call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size11", ptr addrspace(11) align 8 %"x::Array.size_ptr10", i64 8, i1 false), !dbg !93, !tbaa !60, !alias.scope !61, !noalias !62
  %bitcast12 = load i64, ptr %"x::Array.size11", align 8, !dbg !94, !tbaa !66, !alias.scope !68, !noalias !69
  %29 = icmp ult i64 %27, %bitcast12, !dbg !95
  %30 = xor i1 %29, true, !dbg !55
  br i1 %30, label %L68, label %L48, !dbg !55

L48:                                              ; preds = %L37
  br i1 true, label %L62, label %L50, !dbg !96

L50:                                              ; preds = %L48
  %31 = sub i64 %value_phi9, 1, !dbg !96
  %32 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !97
  %"x::Array.size_ptr13" = getelementptr inbounds i8, ptr addrspace(11) %32, i32 16, !dbg !97
  call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size14", ptr addrspace(11) align 8 %"x::Array.size_ptr13", i64 8, i1 false), !dbg !97, !tbaa !60, !alias.scope !61, !noalias !62
  %bitcast15 = load i64, ptr %"x::Array.size14", align 8, !dbg !96, !tbaa !66, !alias.scope !68, !noalias !69
  %33 = icmp ult i64 %31, %bitcast15, !dbg !96
  %34 = xor i1 %33, true, !dbg !96
  br i1 %34, label %L59, label %L58, !dbg !96

L58:                                              ; preds = %L50
  br label %L62, !dbg !96

L59:                                              ; preds = %L50
  %35 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !96
  store i64 %value_phi9, ptr %35, align 8, !dbg !96, !tbaa !66, !alias.scope !68, !noalias !69
  %36 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !96
  call swiftcc void @j_throw_boundserror_5080(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %36) #10, !dbg !96
  call void @llvm.trap(), !dbg !96
  unreachable, !dbg !96

L62:                                              ; preds = %L58, %L48
  %37 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !98
  %38 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %37, i32 0, i32 0, !dbg !98
  %memoryref_data17 = load ptr, ptr addrspace(11) %38, align 8, !dbg !98, !tbaa !78, !alias.scope !81, !noalias !82
  %39 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %37, i32 0, i32 1, !dbg !98
  %memoryref_mem21 = load ptr addrspace(10), ptr addrspace(11) %39, align 8, !dbg !98, !tbaa !78, !alias.scope !81, !noalias !82, !dereferenceable_or_null !43, !align !83
  %40 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data17, 0, !dbg !98
  %"x::Array.ref16" = insertvalue { ptr, ptr addrspace(10) } %40, ptr addrspace(10) %memoryref_mem21, 1, !dbg !98
  %memoryref_offset = sub i64 %value_phi9, 1, !dbg !98
  %memoryref_byteoffset = mul i64 %memoryref_offset, 8, !dbg !98
  %memoryref_data_byteoffset19 = getelementptr i8, ptr %memoryref_data17, i64 %memoryref_byteoffset, !dbg !98
  %41 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset19, 0, !dbg !98
  %memory_ref20 = insertvalue { ptr, ptr addrspace(10) } %41, ptr addrspace(10) %memoryref_mem21, 1, !dbg !98
  %42 = addrspacecast ptr addrspace(10) %memoryref_mem21 to ptr addrspace(11), !dbg !98
  %43 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %42, i32 0, i32 0, !dbg !98
  %memory_len22 = load i64, ptr addrspace(11) %43, align 8, !dbg !98, !tbaa !84, !range !86, !alias.scope !81, !noalias !82
  %44 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem21, ptr %memoryref_data17), !dbg !98
  %memoryref_data23 = getelementptr inbounds i8, ptr addrspace(13) %44, i64 %memoryref_byteoffset, !dbg !98
  %45 = load double, ptr addrspace(13) %memoryref_data23, align 8, !dbg !98, !tbaa !87, !alias.scope !47, !noalias !48
  br label %L66, !dbg !98

L66:                                              ; preds = %L62
  %46 = add i64 %value_phi9, 1, !dbg !99
  br label %L69, !dbg !96

L68:                                              ; preds = %L37
  br label %L69, !dbg !96

L69:                                              ; preds = %L68, %L66
  %value_phi24 = phi double [ %45, %L66 ], [ undef, %L68 ]
  %value_phi25 = phi i64 [ %46, %L66 ], [ undef, %L68 ]
  %value_phi26 = phi i8 [ 0, %L66 ], [ 1, %L68 ]
  %47 = trunc i8 %value_phi26 to i1, !dbg !56
  %48 = xor i1 %47, true, !dbg !56
  %49 = xor i1 %48, true, !dbg !56
  br i1 %49, label %L75, label %L74, !dbg !56

L74:                                              ; preds = %L69
  br label %L37, !dbg !72

L75:                                              ; preds = %L69, %L35
  br label %L76, !dbg !56

L76:                                              ; preds = %L75
  ret ptr addrspace(10) %"new::Moments", !dbg !56

after_noret:                                      ; No predecessors!
  call void @llvm.trap(), !dbg !96
  unreachable, !dbg !96

after_noret28:                                    ; No predecessors!
  call void @llvm.trap(), !dbg !72
  unreachable, !dbg !72
}

declare ptr @julia.get_pgcstack()

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #1

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10)) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_5080(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #4

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: norecurse nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) nocapture noundef nonnull readnone, ptr noundef nonnull readnone) #6

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_moments_5077(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #7 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !28, !invariant.load !0, !alias.scope !34, !noalias !37, !nonnull !0, !dereferenceable !101, !align !83
  %2 = call swiftcc nonnull ptr addrspace(10) @julia_moments_5076(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1)
  ret ptr addrspace(10) %2
}

; Function Attrs: noinline
define swiftcc nonnull ptr addrspace(10) @"julia_observe!_5105"(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"m::Moments", double %"v::Float64") #8 !dbg !102 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
    #dbg_declare(ptr addrspace(10) %"m::Moments", !108, !DIExpression(), !110)
    #dbg_value(double %"v::Float64", !109, !DIExpression(), !110)
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !24
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !28, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !110
  fence syncscope("singlethread") seq_cst
  %1 = addrspacecast ptr addrspace(10) %"m::Moments" to ptr addrspace(11), !dbg !111
  %"m::Moments.count" = load i64, ptr addrspace(11) %1, align 8, !dbg !111, !tbaa !115, !alias.scope !47, !noalias !48
  %2 = add i64 %"m::Moments.count", 1, !dbg !117
  %3 = addrspacecast ptr addrspace(10) %"m::Moments" to ptr addrspace(11), !dbg !119
  store i64 %2, ptr addrspace(11) %3, align 8, !dbg !119, !tbaa !115, !alias.scope !47, !noalias !48
  %4 = addrspacecast ptr addrspace(10) %"m::Moments" to ptr addrspace(11), !dbg !121
  %"m::Moments.mean_ptr" = getelementptr inbounds i8, ptr addrspace(11) %4, i32 8, !dbg !121
  %"m::Moments.mean" = load double, ptr addrspace(11) %"m::Moments.mean_ptr", align 8, !dbg !121, !tbaa !115, !alias.scope !47, !noalias !48
  %5 = fsub double %"v::Float64", %"m::Moments.mean", !dbg !123
  %6 = addrspacecast ptr addrspace(10) %"m::Moments" to ptr addrspace(11), !dbg !126
  %"m::Moments.mean_ptr1" = getelementptr inbounds i8, ptr addrspace(11) %6, i32 8, !dbg !126
  %"m::Moments.mean2" = load double, ptr addrspace(11) %"m::Moments.mean_ptr1", align 8, !dbg !126, !tbaa !115, !alias.scope !47, !noalias !48
  %7 = addrspacecast ptr addrspace(10) %"m::Moments" to ptr addrspace(11), !dbg !126
  %"m::Moments.count3" = load i64, ptr addrspace(11) %7, align 8, !dbg !126, !tbaa !115, !alias.scope !47, !noalias !48
  %8 = sitofp i64 %"m::Moments.count3" to double, !dbg !128
  %9 = fdiv double %5, %8, !dbg !140
  %10 = fadd double %"m::Moments.mean2", %9, !dbg !142
  %11 = addrspacecast ptr addrspace(10) %"m::Moments" to ptr addrspace(11), !dbg !144
  %"m::Moments.mean_ptr4" = getelementptr inbounds i8, ptr addrspace(11) %11, i32 8, !dbg !144
  store double %10, ptr addrspace(11) %"m::Moments.mean_ptr4", align 8, !dbg !144, !tbaa !115, !alias.scope !47, !noalias !48
  %12 = addrspacecast ptr addrspace(10) %"m::Moments" to ptr addrspace(11), !dbg !145
  %"m::Moments.spread_ptr" = getelementptr inbounds i8, ptr addrspace(11) %12, i32 16, !dbg !145
  %"m::Moments.spread" = load double, ptr addrspace(11) %"m::Moments.spread_ptr", align 8, !dbg !145, !tbaa !115, !alias.scope !47, !noalias !48
  %13 = addrspacecast ptr addrspace(10) %"m::Moments" to ptr addrspace(11), !dbg !145
  %"m::Moments.mean_ptr5" = getelementptr inbounds i8, ptr addrspace(11) %13, i32 8, !dbg !145
  %"m::Moments.mean6" = load double, ptr addrspace(11) %"m::Moments.mean_ptr5", align 8, !dbg !145, !tbaa !115, !alias.scope !47, !noalias !48
  %14 = fsub double %"v::Float64", %"m::Moments.mean6", !dbg !147
  %15 = fmul double %5, %14, !dbg !148
  %16 = fadd double %"m::Moments.spread", %15, !dbg !150
  %17 = addrspacecast ptr addrspace(10) %"m::Moments" to ptr addrspace(11), !dbg !151
  %"m::Moments.spread_ptr7" = getelementptr inbounds i8, ptr addrspace(11) %17, i32 16, !dbg !151
  store double %16, ptr addrspace(11) %"m::Moments.spread_ptr7", align 8, !dbg !151, !tbaa !115, !alias.scope !47, !noalias !48
  ret ptr addrspace(10) %"m::Moments", !dbg !151
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @"jfptr_observe!_5106"(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #7 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !28, !invariant.load !0, !alias.scope !34, !noalias !37, !nonnull !0, !dereferenceable !101, !align !83
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !28, !invariant.load !0, !alias.scope !34, !noalias !37, !nonnull !0, !dereferenceable !83, !align !83
  %.unbox = load double, ptr addrspace(10) %3, align 8, !tbaa !152, !alias.scope !47, !noalias !48
  %4 = call swiftcc nonnull ptr addrspace(10) @"julia_observe!_5105"(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1, double %.unbox)
  %5 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %6 = load ptr addrspace(10), ptr %5, align 8
  ret ptr addrspace(10) %6
}

attributes #0 = { "frame-pointer"="all" "julia.fsig"="moments(Array{Float64, 1})" "probe-stack"="inline-asm" }
attributes #1 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #2 = { nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Float64, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #5 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #6 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #8 = { noinline "frame-pointer"="all" "julia.fsig"="observe!(Main.Moments, Float64)" "probe-stack"="inline-asm" }
attributes #9 = { nounwind willreturn allockind("alloc,uninitialized") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #10 = { noreturn }

!llvm.dbg.cu = !{!1, !3}
!llvm.module.flags = !{!4, !5}

!0 = !{}
!1 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !2, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!2 = !DIFile(filename: "julia", directory: ".")
!3 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !2, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!4 = !{i32 2, !"Dwarf Version", i32 4}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = distinct !DISubprogram(name: "moments", linkageName: "julia_moments_5076", scope: null, file: !7, line: 110, type: !8, scopeLine: 110, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1, retainedNodes: !20)
!7 = !DIFile(filename: "kernels.jl", directory: ".")
!8 = !DISubroutineType(types: !9)
!9 = !{!10, !14, !15}
!10 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Moments", size: 192, align: 64, elements: !11, runtimeLang: DW_LANG_Julia, identifier: "140347870121936")
!11 = !{!12, !13, !13}
!12 = !DIBasicType(name: "Int64", size: 64, encoding: DW_ATE_unsigned)
!13 = !DIBasicType(name: "Float64", size: 64, encoding: DW_ATE_unsigned)
!14 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "#moments", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347869812368")
!15 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64, align: 64)
!17 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !18, line: 71, align: 64, elements: !19)
!18 = !DIFile(filename: "julia.h", directory: "")
!19 = !{!16}
!20 = !{!21, !22}
!21 = !DILocalVariable(name: "#self#", arg: 1, scope: !6, file: !7, line: 110, type: !14)
!22 = !DILocalVariable(name: "x", arg: 2, scope: !6, file: !7, line: 110, type: !15)
!23 = !DILocation(line: 110, scope: !6)
!24 = !{!25, !25, i64 0}
!25 = !{!"jtbaa_gcframe", !26, i64 0}
!26 = !{!"jtbaa", !27, i64 0}
!27 = !{!"jtbaa"}
!28 = !{!29, !29, i64 0, i64 1}
!29 = !{!"jtbaa_const", !26, i64 0}
!30 = !DILocation(line: 10, scope: !31, inlinedAt: !33)
!31 = distinct !DISubprogram(name: "Moments;", linkageName: "Moments", scope: !7, file: !7, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!32 = !DISubroutineType(types: !0)
!33 = !DILocation(line: 111, scope: !6)
!34 = !{!35}
!35 = !{!"jnoalias_const", !36}
!36 = !{!"jnoalias"}
!37 = !{!38, !39, !40, !41}
!38 = !{!"jnoalias_gcframe", !36}
!39 = !{!"jnoalias_stack", !36}
!40 = !{!"jnoalias_data", !36}
!41 = !{!"jnoalias_typemd", !36}
!42 = !{i64 56}
!43 = !{i64 16}
!44 = !{!45, !45, i64 0}
!45 = !{!"jtbaa_value", !46, i64 0}
!46 = !{!"jtbaa_data", !26, i64 0}
!47 = !{!40}
!48 = !{!38, !39, !41, !35}
!49 = !DILocation(line: 11, scope: !50, inlinedAt: !52)
!50 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !51, file: !51, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!51 = !DIFile(filename: "essentials.jl", directory: ".")
!52 = !DILocation(line: 901, scope: !53, inlinedAt: !55)
!53 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !54, file: !54, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!54 = !DIFile(filename: "array.jl", directory: ".")
!55 = !DILocation(line: 901, scope: !53, inlinedAt: !56)
!56 = !DILocation(line: 3188, scope: !57, inlinedAt: !59)
!57 = distinct !DISubprogram(name: "foreach;", linkageName: "foreach", scope: !58, file: !58, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!58 = !DIFile(filename: "abstractarray.jl", directory: ".")
!59 = !DILocation(line: 112, scope: !6)
!60 = !{!26, !26, i64 0}
!61 = !{!41, !39}
!62 = !{!38, !40, !35}
!63 = !DILocation(line: 560, scope: !64, inlinedAt: !52)
!64 = distinct !DISubprogram(name: "rem;", linkageName: "rem", scope: !65, file: !65, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!65 = !DIFile(filename: "int.jl", directory: ".")
!66 = !{!67, !67, i64 0}
!67 = !{!"jtbaa_stack", !26, i64 0}
!68 = !{!39}
!69 = !{!38, !40, !41, !35}
!70 = !DILocation(line: 519, scope: !71, inlinedAt: !52)
!71 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !65, file: !65, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!72 = !DILocation(line: 919, scope: !73, inlinedAt: !52)
!73 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !51, file: !51, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!74 = !DILocation(line: 11, scope: !50, inlinedAt: !72)
!75 = !{!40, !39}
!76 = !{!38, !41, !35}
!77 = !DILocation(line: 920, scope: !73, inlinedAt: !52)
!78 = !{!79, !79, i64 0}
!79 = !{!"jtbaa_arrayptr", !80, i64 0}
!80 = !{!"jtbaa_array", !26, i64 0}
!81 = !{!41}
!82 = !{!38, !39, !40, !35}
!83 = !{i64 8}
!84 = !{!85, !85, i64 0}
!85 = !{!"jtbaa_memorylen", !80, i64 0}
!86 = !{i64 0, i64 1152921504606846975}
!87 = !{!88, !88, i64 0}
!88 = !{!"jtbaa_arraybuf", !46, i64 0}
!89 = !DILocation(line: 112, scope: !90, inlinedAt: !56)
!90 = distinct !DISubprogram(name: "#moments##0;", linkageName: "#moments##0", scope: !7, file: !7, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!91 = !DILocation(line: 86, scope: !92, inlinedAt: !55)
!92 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !65, file: !65, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!93 = !DILocation(line: 11, scope: !50, inlinedAt: !55)
!94 = !DILocation(line: 560, scope: !64, inlinedAt: !55)
!95 = !DILocation(line: 519, scope: !71, inlinedAt: !55)
!96 = !DILocation(line: 919, scope: !73, inlinedAt: !55)
!97 = !DILocation(line: 11, scope: !50, inlinedAt: !96)
!98 = !DILocation(line: 920, scope: !73, inlinedAt: !55)
!99 = !DILocation(line: 87, scope: !100, inlinedAt: !55)
!100 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !65, file: !65, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!101 = !{i64 24}
!102 = distinct !DISubprogram(name: "observe!", linkageName: "julia_observe!_5105", scope: null, file: !7, line: 102, type: !103, scopeLine: 102, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !106)
!103 = !DISubroutineType(types: !104)
!104 = !{!10, !105, !10, !13}
!105 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "#observe!", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347869810960")
!106 = !{!107, !108, !109}
!107 = !DILocalVariable(name: "#self#", arg: 1, scope: !102, file: !7, line: 102, type: !105)
!108 = !DILocalVariable(name: "m", arg: 2, scope: !102, file: !7, line: 102, type: !10)
!109 = !DILocalVariable(name: "v", arg: 3, scope: !102, file: !7, line: 102, type: !13)
!110 = !DILocation(line: 102, scope: !102)
!111 = !DILocation(line: 54, scope: !112, inlinedAt: !114)
!112 = distinct !DISubprogram(name: "getproperty;", linkageName: "getproperty", scope: !113, file: !113, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!113 = !DIFile(filename: "Base_compiler.jl", directory: ".")
!114 = !DILocation(line: 103, scope: !102)
!115 = !{!116, !116, i64 0}
!116 = !{!"jtbaa_mutab", !45, i64 0}
!117 = !DILocation(line: 87, scope: !118, inlinedAt: !114)
!118 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !65, file: !65, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!119 = !DILocation(line: 58, scope: !120, inlinedAt: !114)
!120 = distinct !DISubprogram(name: "setproperty!;", linkageName: "setproperty!", scope: !113, file: !113, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!121 = !DILocation(line: 54, scope: !112, inlinedAt: !122)
!122 = !DILocation(line: 104, scope: !102)
!123 = !DILocation(line: 496, scope: !124, inlinedAt: !122)
!124 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !125, file: !125, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!125 = !DIFile(filename: "float.jl", directory: ".")
!126 = !DILocation(line: 54, scope: !112, inlinedAt: !127)
!127 = !DILocation(line: 105, scope: !102)
!128 = !DILocation(line: 245, scope: !129, inlinedAt: !130)
!129 = distinct !DISubprogram(name: "Float64;", linkageName: "Float64", scope: !125, file: !125, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!130 = !DILocation(line: 7, scope: !131, inlinedAt: !133)
!131 = distinct !DISubprogram(name: "convert;", linkageName: "convert", scope: !132, file: !132, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!132 = !DIFile(filename: "number.jl", directory: ".")
!133 = !DILocation(line: 379, scope: !134, inlinedAt: !136)
!134 = distinct !DISubprogram(name: "_promote;", linkageName: "_promote", scope: !135, file: !135, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!135 = !DIFile(filename: "promotion.jl", directory: ".")
!136 = !DILocation(line: 404, scope: !137, inlinedAt: !138)
!137 = distinct !DISubprogram(name: "promote;", linkageName: "promote", scope: !135, file: !135, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!138 = !DILocation(line: 436, scope: !139, inlinedAt: !127)
!139 = distinct !DISubprogram(name: "/;", linkageName: "/", scope: !135, file: !135, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!140 = !DILocation(line: 498, scope: !141, inlinedAt: !138)
!141 = distinct !DISubprogram(name: "/;", linkageName: "/", scope: !125, file: !125, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!142 = !DILocation(line: 495, scope: !143, inlinedAt: !127)
!143 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !125, file: !125, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!144 = !DILocation(line: 58, scope: !120, inlinedAt: !127)
!145 = !DILocation(line: 54, scope: !112, inlinedAt: !146)
!146 = !DILocation(line: 106, scope: !102)
!147 = !DILocation(line: 496, scope: !124, inlinedAt: !146)
!148 = !DILocation(line: 497, scope: !149, inlinedAt: !146)
!149 = distinct !DISubprogram(name: "*;", linkageName: "*", scope: !125, file: !125, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!150 = !DILocation(line: 495, scope: !143, inlinedAt: !146)
!151 = !DILocation(line: 58, scope: !120, inlinedAt: !146)
!152 = !{!153, !153, i64 0}
!153 = !{!"jtbaa_immut", !45, i64 0}
