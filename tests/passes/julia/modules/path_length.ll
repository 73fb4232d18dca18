; ModuleID = 'llvm-link'
source_filename = "llvm-link"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@"+Core.Tuple#5724" = private unnamed_addr constant ptr @"+Core.Tuple#5724.jit", !julia.constgv !0
@"+Core.Float64#5694" = private unnamed_addr constant ptr @"+Core.Float64#5694.jit", !julia.constgv !0
@"jl_sym#sqrt#5697" = private unnamed_addr constant ptr @"jl_sym#sqrt#5697.jit", !julia.constgv !0
@"+Core.Float64#5665" = private unnamed_addr constant ptr @"+Core.Float64#5665.jit", !julia.constgv !0

@"+Core.Tuple#5724.jit" = private alias ptr, inttoptr (i64 140347942128816 to ptr)
@"jl_sym#sqrt#5697.jit" = private alias ptr, inttoptr (i64 140347876068160 to ptr)
@"+Core.Float64#5694.jit" = private alias ptr, inttoptr (i64 140348027856864 to ptr)
@"+Core.Float64#5665.jit" = private alias ptr, inttoptr (i64 140348027856864 to ptr)

; Function Attrs: noinline
define swiftcc void @julia_difference_5722(ptr noalias nocapture noundef nonnull sret([3 x double]) align 8 dereferenceable(24) %sret_return, ptr nonnull swiftself %pgcstack_arg, ptr addrspace(11) nocapture noundef nonnull readonly align 8 dereferenceable(24) %"a::Tuple", ptr addrspace(11) nocapture noundef nonnull readonly align 8 dereferenceable(24) %"b::Tuple") #0 !dbg !7 {
top:
  %"new::Tuple" = alloca [3 x double], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
    #dbg_declare(ptr addrspace(11) %"a::Tuple", !17, !DIExpression(), !19)
    #dbg_declare(ptr addrspace(11) %"b::Tuple", !18, !DIExpression(), !19)
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !20
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !24, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !19
  fence syncscope("singlethread") seq_cst
  br i1 true, label %L4, label %L3, !dbg !26

L3:                                               ; preds = %top
  br label %L4, !dbg !26

L4:                                               ; preds = %L3, %top
  br label %L5, !dbg !26

L5:                                               ; preds = %L4
  br label %L8, !dbg !45

L8:                                               ; preds = %L5
  br i1 true, label %L11, label %L10, !dbg !48

L10:                                              ; preds = %L8
  br label %L11, !dbg !48

L11:                                              ; preds = %L10, %L8
  br label %L12, !dbg !48

L12:                                              ; preds = %L11
  br label %L15, !dbg !51

L15:                                              ; preds = %L12
  br label %L16, !dbg !51

L16:                                              ; preds = %L15
  br label %L17, !dbg !51

L17:                                              ; preds = %L16
  %"a::Tuple.unbox" = load double, ptr addrspace(11) %"a::Tuple", align 8, !dbg !52, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61
  %"b::Tuple.unbox" = load double, ptr addrspace(11) %"b::Tuple", align 8, !dbg !52, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61
  %1 = fsub double %"a::Tuple.unbox", %"b::Tuple.unbox", !dbg !52
  br label %L19, !dbg !57

L19:                                              ; preds = %L17
  br label %L20, !dbg !57

L20:                                              ; preds = %L19
  br i1 true, label %L23, label %L22, !dbg !26

L22:                                              ; preds = %L20
  br label %L23, !dbg !26

L23:                                              ; preds = %L22, %L20
  br label %L24, !dbg !26

L24:                                              ; preds = %L23
  %"a::Tuple[2]_ptr" = getelementptr inbounds i8, ptr addrspace(11) %"a::Tuple", i32 8, !dbg !45
  br label %L27, !dbg !45

L27:                                              ; preds = %L24
  br i1 true, label %L30, label %L29, !dbg !48

L29:                                              ; preds = %L27
  br label %L30, !dbg !48

L30:                                              ; preds = %L29, %L27
  br label %L31, !dbg !48

L31:                                              ; preds = %L30
  %"b::Tuple[2]_ptr" = getelementptr inbounds i8, ptr addrspace(11) %"b::Tuple", i32 8, !dbg !51
  br label %L34, !dbg !51

L34:                                              ; preds = %L31
  br label %L35, !dbg !51

L35:                                              ; preds = %L34
  br label %L36, !dbg !51

L36:                                              ; preds = %L35
  %"a::Tuple[2]_ptr.unbox" = load double, ptr addrspace(11) %"a::Tuple[2]_ptr", align 8, !dbg !52, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61
  %"b::Tuple[2]_ptr.unbox" = load double, ptr addrspace(11) %"b::Tuple[2]_ptr", align 8, !dbg !52, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61
  %2 = fsub double %"a::Tuple[2]_ptr.unbox", %"b::Tuple[2]_ptr.unbox", !dbg !52
  br label %L38, !dbg !57

L38:                                              ; preds = %L36
  br label %L39, !dbg !57

L39:                                              ; preds = %L38
  br i1 true, label %L42, label %L41, !dbg !26

L41:                                              ; preds = %L39
  br label %L42, !dbg !26

L42:                                              ; preds = %L41, %L39
  br label %L43, !dbg !26

L43:                                              ; preds = %L42
  %"a::Tuple[3]_ptr" = getelementptr inbounds i8, ptr addrspace(11) %"a::Tuple", i32 16, !dbg !45
  br label %L46, !dbg !45

L46:                                              ; preds = %L43
  br i1 true, label %L49, label %L48, !dbg !48

L48:                                              ; preds = %L46
  br label %L49, !dbg !48

L49:                                              ; preds = %L48, %L46
  br label %L50, !dbg !48

L50:                                              ; preds = %L49
  %"b::Tuple[3]_ptr" = getelementptr inbounds i8, ptr addrspace(11) %"b::Tuple", i32 16, !dbg !51
  br label %L53, !dbg !51

L53:                                              ; preds = %L50
  br label %L54, !dbg !51

L54:                                              ; preds = %L53
  br label %L55, !dbg !51

L55:                                              ; preds = %L54
  %"a::Tuple[3]_ptr.unbox" = load double, ptr addrspace(11) %"a::Tuple[3]_ptr", align 8, !dbg !52, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61
  %"b::Tuple[3]_ptr.unbox" = load double, ptr addrspace(11) %"b::Tuple[3]_ptr", align 8, !dbg !52, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61
  %3 = fsub double %"a::Tuple[3]_ptr.unbox", %"b::Tuple[3]_ptr.unbox", !dbg !52
  br label %L57, !dbg !57

L57:                                              ; preds = %L55
  br label %L58, !dbg !57

L58:                                              ; preds = %L57
  %4 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !38
  store double %1, ptr %4, align 8, !dbg !38, !tbaa !66, !alias.scope !68, !noalias !69
  %5 = getelementptr inbounds i8, ptr %"new::Tuple", i32 8, !dbg !38
  store double %2, ptr %5, align 8, !dbg !38, !tbaa !66, !alias.scope !68, !noalias !69
  %6 = getelementptr inbounds i8, ptr %"new::Tuple", i32 16, !dbg !38
  store double %3, ptr %6, align 8, !dbg !38, !tbaa !66, !alias.scope !68, !noalias !69
  br label %L60, !dbg !38

L60:                                              ; preds = %L58
  br label %L61, !dbg !41

L61:                                              ; preds = %L60
  br label %L62, !dbg !41

L62:                                              ; preds = %L61
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %sret_return, ptr align 8 %"new::Tuple", i64 24, i1 false), !dbg !41
  ret void, !dbg !41
}

declare ptr @julia.get_pgcstack()

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_difference_5723(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #3 {
top:
  %sret_box = alloca [3 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61, !nonnull !0, !dereferenceable !70, !align !71
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61, !nonnull !0, !dereferenceable !70, !align !71
  %4 = addrspacecast ptr addrspace(10) %1 to ptr addrspace(11)
  %5 = addrspacecast ptr addrspace(10) %3 to ptr addrspace(11)
  call swiftcc void @julia_difference_5722(ptr noalias nocapture noundef sret([3 x double]) %sret_box, ptr nonnull swiftself %pgcstack, ptr addrspace(11) nocapture readonly %4, ptr addrspace(11) nocapture readonly %5)
  %"+Core.Tuple#5724" = load ptr, ptr @"+Core.Tuple#5724", align 8, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61, !nonnull !0, !dereferenceable !72, !align !73
  %Tuple = ptrtoint ptr %"+Core.Tuple#5724" to i64
  %6 = inttoptr i64 %Tuple to ptr
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %7 = addrspacecast ptr %6 to ptr addrspace(10)
  %"box::Tuple" = call noalias nonnull align 8 dereferenceable(24) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task, i64 24, ptr addrspace(10) %7) #12
  %8 = addrspacecast ptr addrspace(10) %"box::Tuple" to ptr addrspace(11)
  call void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) align 8 %8, ptr align 8 %sret_box, i64 24, i1 false), !tbaa !74, !alias.scope !75, !noalias !76
  ret ptr addrspace(10) %"box::Tuple"
}

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10)) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: noinline
define swiftcc double @julia_distance_5692(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(11) nocapture noundef nonnull readonly align 8 dereferenceable(56) %"a::Particle", ptr addrspace(11) nocapture noundef nonnull readonly align 8 dereferenceable(56) %"b::Particle") #5 !dbg !77 {
top:
  %sret_box = alloca [3 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
    #dbg_declare(ptr addrspace(11) %"a::Particle", !85, !DIExpression(), !87)
    #dbg_declare(ptr addrspace(11) %"b::Particle", !86, !DIExpression(), !87)
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !20
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !24, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !87
  fence syncscope("singlethread") seq_cst
  call swiftcc void @julia_difference_5722(ptr noalias nocapture noundef sret([3 x double]) %sret_box, ptr nonnull swiftself %pgcstack, ptr addrspace(11) nocapture readonly %"a::Particle", ptr addrspace(11) nocapture readonly %"b::Particle"), !dbg !87
  %"sret_box[2]_ptr" = getelementptr inbounds i8, ptr %sret_box, i32 8, !dbg !88
  %"sret_box[3]_ptr" = getelementptr inbounds i8, ptr %sret_box, i32 16, !dbg !88
  %sret_box.unbox = load double, ptr %sret_box, align 8, !dbg !107, !tbaa !20, !alias.scope !116, !noalias !117
  %sret_box.unbox1 = load double, ptr %sret_box, align 8, !dbg !107, !tbaa !20, !alias.scope !116, !noalias !117
  %1 = fmul double %sret_box.unbox, %sret_box.unbox1, !dbg !107
  %"sret_box[2]_ptr.unbox" = load double, ptr %"sret_box[2]_ptr", align 8, !dbg !118, !tbaa !20, !alias.scope !116, !noalias !117
  %"sret_box[2]_ptr.unbox2" = load double, ptr %"sret_box[2]_ptr", align 8, !dbg !118, !tbaa !20, !alias.scope !116, !noalias !117
  %2 = fmul double %"sret_box[2]_ptr.unbox", %"sret_box[2]_ptr.unbox2", !dbg !118
  %3 = fadd double %1, %2, !dbg !122
  %"sret_box[3]_ptr.unbox" = load double, ptr %"sret_box[3]_ptr", align 8, !dbg !128, !tbaa !20, !alias.scope !116, !noalias !117
  %"sret_box[3]_ptr.unbox3" = load double, ptr %"sret_box[3]_ptr", align 8, !dbg !128, !tbaa !20, !alias.scope !116, !noalias !117
  %4 = fmul double %"sret_box[3]_ptr.unbox", %"sret_box[3]_ptr.unbox3", !dbg !128
  %5 = fadd double %3, %4, !dbg !132
  %6 = fcmp olt double %5, 0.000000e+00, !dbg !135
  %7 = xor i1 %6, true, !dbg !137
  br i1 %7, label %L16, label %L14, !dbg !137

L14:                                              ; preds = %top
  %"jl_sym#sqrt#5697" = load ptr, ptr @"jl_sym#sqrt#5697", align 8, !dbg !137, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61, !nonnull !0
  %8 = addrspacecast ptr %"jl_sym#sqrt#5697" to ptr addrspace(10), !dbg !137
  call swiftcc void @j_throw_complex_domainerror_5696(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %8, double %5) #13, !dbg !137
  call void @llvm.trap(), !dbg !137
  unreachable, !dbg !137

L16:                                              ; preds = %top
  %9 = call double @llvm.sqrt.f64(double %5), !dbg !140
  br label %L18, !dbg !140

L18:                                              ; preds = %L16
  ret double %9, !dbg !140

after_noret:                                      ; No predecessors!
  call void @llvm.trap(), !dbg !137
  unreachable, !dbg !137
}

; Function Attrs: noreturn
declare swiftcc void @j_throw_complex_domainerror_5696(ptr nonnull swiftself, ptr addrspace(10), double) #6

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #8

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_distance_5693(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #3 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61, !nonnull !0, !dereferenceable !72, !align !71
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61, !nonnull !0, !dereferenceable !72, !align !71
  %4 = addrspacecast ptr addrspace(10) %1 to ptr addrspace(11)
  %5 = addrspacecast ptr addrspace(10) %3 to ptr addrspace(11)
  %6 = call swiftcc double @julia_distance_5692(ptr nonnull swiftself %pgcstack, ptr addrspace(11) nocapture readonly %4, ptr addrspace(11) nocapture readonly %5)
  %"+Core.Float64#5694" = load ptr, ptr @"+Core.Float64#5694", align 8, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61, !nonnull !0, !dereferenceable !72, !align !73
  %Float64 = ptrtoint ptr %"+Core.Float64#5694" to i64
  %7 = inttoptr i64 %Float64 to ptr
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %8 = addrspacecast ptr %7 to ptr addrspace(10)
  %"box::Float64" = call noalias nonnull align 8 dereferenceable(8) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task, i64 8, ptr addrspace(10) %8) #12
  %9 = addrspacecast ptr addrspace(10) %"box::Float64" to ptr addrspace(11)
  store double %6, ptr addrspace(11) %9, align 8, !tbaa !141, !alias.scope !145, !noalias !146
  ret ptr addrspace(10) %"box::Float64"
}

define swiftcc double @julia_path_length_5663(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"particles::Array") #9 !dbg !147 {
top:
  %"particles::Array.size" = alloca i64, align 8
  %"particles::Array.size8" = alloca i64, align 8
  %0 = alloca [7 x i64], align 8
  %"particles::Array.size11" = alloca i64, align 8
  %1 = alloca [7 x i64], align 8
  %"new::Tuple" = alloca [1 x i64], align 8
  %"new::Tuple27" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
    #dbg_declare(ptr addrspace(10) %"particles::Array", !158, !DIExpression(), !159)
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !20
  %2 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %2, align 8, !tbaa !24, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !159
  fence syncscope("singlethread") seq_cst
  %3 = addrspacecast ptr addrspace(10) %"particles::Array" to ptr addrspace(11), !dbg !160
  %"particles::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %3, i32 16, !dbg !160
  call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"particles::Array.size", ptr addrspace(11) align 8 %"particles::Array.size_ptr", i64 8, i1 false), !dbg !160, !tbaa !74, !alias.scope !164, !noalias !165
  %"particles::Array.size.unbox" = load i64, ptr %"particles::Array.size", align 8, !dbg !166, !tbaa !66, !alias.scope !68, !noalias !69
  %4 = icmp sle i64 2, %"particles::Array.size.unbox", !dbg !166
  %5 = xor i1 %4, true, !dbg !171
  br i1 %5, label %L7, label %L6, !dbg !171

L6:                                               ; preds = %top
  %6 = icmp ne ptr %"particles::Array.size", null
  br i1 %6, label %guard_pass, label %guard_exit

L7:                                               ; preds = %top
  br label %L8, !dbg !178

L8:                                               ; preds = %guard_exit30, %L7
  %value_phi = phi i64 [ %guard_res32, %guard_exit30 ], [ 1, %L7 ]
  br label %L10, !dbg !174

L10:                                              ; preds = %L8
  br label %L11, !dbg !174

L11:                                              ; preds = %L10
  %7 = icmp slt i64 %value_phi, 2, !dbg !181
  %8 = xor i1 %7, true, !dbg !187
  br i1 %8, label %L14, label %L13, !dbg !187

L13:                                              ; preds = %L11
  br label %L15, !dbg !187

L14:                                              ; preds = %L11
  br label %L15, !dbg !187

L15:                                              ; preds = %L14, %L13
  %value_phi1 = phi i8 [ 1, %L13 ], [ 0, %L14 ]
  %value_phi2 = phi i64 [ 2, %L14 ], [ undef, %L13 ]
  %value_phi3 = phi i64 [ 2, %L14 ], [ undef, %L13 ]
  %9 = trunc i8 %value_phi1 to i1, !dbg !163
  %10 = xor i1 %9, true, !dbg !163
  %11 = xor i1 %10, true, !dbg !163
  br i1 %11, label %L15.L73_crit_edge, label %L15.L20_crit_edge, !dbg !163

L15.L73_crit_edge:                                ; preds = %L15
  br label %L73, !dbg !189

L15.L20_crit_edge:                                ; preds = %L15
  br label %L20, !dbg !187

L20:                                              ; preds = %L72, %L15.L20_crit_edge
  %value_phi4 = phi i64 [ %value_phi2, %L15.L20_crit_edge ], [ %value_phi23, %L72 ]
  %value_phi5 = phi i64 [ %value_phi3, %L15.L20_crit_edge ], [ %value_phi24, %L72 ]
  %value_phi6 = phi double [ 0.000000e+00, %L15.L20_crit_edge ], [ %44, %L72 ]
  %12 = sub i64 %value_phi4, 1, !dbg !191
  br i1 false, label %L38, label %L26, !dbg !178

L26:                                              ; preds = %L20
  %13 = sub i64 %12, 1, !dbg !178
  %14 = addrspacecast ptr addrspace(10) %"particles::Array" to ptr addrspace(11), !dbg !193
  %"particles::Array.size_ptr7" = getelementptr inbounds i8, ptr addrspace(11) %14, i32 16, !dbg !193
  call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"particles::Array.size8", ptr addrspace(11) align 8 %"particles::Array.size_ptr7", i64 8, i1 false), !dbg !193, !tbaa !74, !alias.scope !164, !noalias !165
  %bitcast = load i64, ptr %"particles::Array.size8", align 8, !dbg !178, !tbaa !66, !alias.scope !68, !noalias !69
  %15 = icmp ult i64 %13, %bitcast, !dbg !178
  %16 = xor i1 %15, true, !dbg !178
  br i1 %16, label %L35, label %L34, !dbg !178

L34:                                              ; preds = %L26
  br label %L38, !dbg !178

L35:                                              ; preds = %L26
  %17 = getelementptr inbounds i8, ptr %"new::Tuple27", i32 0, !dbg !178
  store i64 %12, ptr %17, align 8, !dbg !178, !tbaa !66, !alias.scope !68, !noalias !69
  %18 = addrspacecast ptr %"new::Tuple27" to ptr addrspace(11), !dbg !178
  call swiftcc void @j_throw_boundserror_5667(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"particles::Array", ptr addrspace(11) nocapture readonly %18) #13, !dbg !178
  call void @llvm.trap(), !dbg !178
  unreachable, !dbg !178

L38:                                              ; preds = %L34, %L20
  %19 = addrspacecast ptr addrspace(10) %"particles::Array" to ptr addrspace(11), !dbg !194
  %20 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %19, i32 0, i32 0, !dbg !194
  %memoryref_data = load ptr, ptr addrspace(11) %20, align 8, !dbg !194, !tbaa !195, !alias.scope !198, !noalias !199
  %21 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %19, i32 0, i32 1, !dbg !194
  %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %21, align 8, !dbg !194, !tbaa !195, !alias.scope !198, !noalias !199, !dereferenceable_or_null !73, !align !71
  %22 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !194
  %"particles::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %22, ptr addrspace(10) %memoryref_mem, 1, !dbg !194
  %memoryref_offset = sub i64 %12, 1, !dbg !194
  %memoryref_byteoffset = mul i64 %memoryref_offset, 56, !dbg !194
  %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 %memoryref_byteoffset, !dbg !194
  %23 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !194
  %memory_ref = insertvalue { ptr, ptr addrspace(10) } %23, ptr addrspace(10) %memoryref_mem, 1, !dbg !194
  %24 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !194
  %25 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %24, i32 0, i32 0, !dbg !194
  %memory_len = load i64, ptr addrspace(11) %25, align 8, !dbg !194, !tbaa !200, !range !202, !alias.scope !198, !noalias !199
  %26 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !194
  %memoryref_data9 = getelementptr inbounds i8, ptr addrspace(13) %26, i64 %memoryref_byteoffset, !dbg !194
  call void @llvm.memcpy.p0.p13.i64(ptr align 8 %0, ptr addrspace(13) align 8 %memoryref_data9, i64 56, i1 false), !dbg !194, !tbaa !74, !alias.scope !203, !noalias !204
  br label %L42, !dbg !194

L42:                                              ; preds = %L38
  br i1 false, label %L56, label %L44, !dbg !178

L44:                                              ; preds = %L42
  %27 = sub i64 %value_phi4, 1, !dbg !178
  %28 = addrspacecast ptr addrspace(10) %"particles::Array" to ptr addrspace(11), !dbg !193
  %"particles::Array.size_ptr10" = getelementptr inbounds i8, ptr addrspace(11) %28, i32 16, !dbg !193
  call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"particles::Array.size11", ptr addrspace(11) align 8 %"particles::Array.size_ptr10", i64 8, i1 false), !dbg !193, !tbaa !74, !alias.scope !164, !noalias !165
  %bitcast12 = load i64, ptr %"particles::Array.size11", align 8, !dbg !178, !tbaa !66, !alias.scope !68, !noalias !69
  %29 = icmp ult i64 %27, %bitcast12, !dbg !178
  %30 = xor i1 %29, true, !dbg !178
  br i1 %30, label %L53, label %L52, !dbg !178

L52:                                              ; preds = %L44
  br label %L56, !dbg !178

L53:                                              ; preds = %L44
  %31 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !178
  store i64 %value_phi4, ptr %31, align 8, !dbg !178, !tbaa !66, !alias.scope !68, !noalias !69
  %32 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !178
  call swiftcc void @j_throw_boundserror_5667(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"particles::Array", ptr addrspace(11) nocapture readonly %32) #13, !dbg !178
  call void @llvm.trap(), !dbg !178
  unreachable, !dbg !178

L56:                                              ; preds = %L52, %L42
  %33 = addrspacecast ptr addrspace(10) %"particles::Array" to ptr addrspace(11), !dbg !194
  %34 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %33, i32 0, i32 0, !dbg !194
  %memoryref_data14 = load ptr, ptr addrspace(11) %34, align 8, !dbg !194, !tbaa !195, !alias.scope !198, !noalias !199
  %35 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %33, i32 0, i32 1, !dbg !194
  %memoryref_mem20 = load ptr addrspace(10), ptr addrspace(11) %35, align 8, !dbg !194, !tbaa !195, !alias.scope !198, !noalias !199, !dereferenceable_or_null !73, !align !71
  %36 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data14, 0, !dbg !194
  %"particles::Array.ref13" = insertvalue { ptr, ptr addrspace(10) } %36, ptr addrspace(10) %memoryref_mem20, 1, !dbg !194
  %memoryref_offset16 = sub i64 %value_phi4, 1, !dbg !194
  %memoryref_byteoffset17 = mul i64 %memoryref_offset16, 56, !dbg !194
  %memoryref_data_byteoffset18 = getelementptr i8, ptr %memoryref_data14, i64 %memoryref_byteoffset17, !dbg !194
  %37 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset18, 0, !dbg !194
  %memory_ref19 = insertvalue { ptr, ptr addrspace(10) } %37, ptr addrspace(10) %memoryref_mem20, 1, !dbg !194
  %38 = addrspacecast ptr addrspace(10) %memoryref_mem20 to ptr addrspace(11), !dbg !194
  %39 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %38, i32 0, i32 0, !dbg !194
  %memory_len21 = load i64, ptr addrspace(11) %39, align 8, !dbg !194, !tbaa !200, !range !202, !alias.scope !198, !noalias !199
  %40 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem20, ptr %memoryref_data14), !dbg !194
  %memoryref_data22 = getelementptr inbounds i8, ptr addrspace(13) %40, i64 %memoryref_byteoffset17, !dbg !194
  call void @llvm.memcpy.p0.p13.i64(ptr align 8 %1, ptr addrspace(13) align 8 %memoryref_data22, i64 56, i1 false), !dbg !194, !tbaa !74, !alias.scope !203, !noalias !204
  br label %L60, !dbg !194

L60:                                              ; preds = %L56
  %41 = addrspacecast ptr %0 to ptr addrspace(11), !dbg !180
  %42 = addrspacecast ptr %1 to ptr addrspace(11), !dbg !180
  %43 = call swiftcc double @julia_distance_5692(ptr nonnull swiftself %pgcstack, ptr addrspace(11) nocapture readonly %41, ptr addrspace(11) nocapture readonly %42), !dbg !180
  %44 = fadd double %value_phi6, %43, !dbg !205
  %45 = icmp eq i64 %value_phi5, %value_phi, !dbg !207
  %46 = xor i1 %45, true, !dbg !189
  br i1 %46, label %L65, label %L64, !dbg !189

L64:                                              ; preds = %L60
  br label %L67, !dbg !189

L65:                                              ; preds = %L60
  %47 = add i64 %value_phi5, 1, !dbg !210
  br label %L67, !dbg !189

L67:                                              ; preds = %L65, %L64
  %value_phi23 = phi i64 [ %47, %L65 ], [ undef, %L64 ]
  %value_phi24 = phi i64 [ %47, %L65 ], [ undef, %L64 ]
  %value_phi25 = phi i8 [ 1, %L64 ], [ 0, %L65 ]
  %48 = trunc i8 %value_phi25 to i1, !dbg !190
  %49 = xor i1 %48, true, !dbg !190
  %50 = xor i1 %49, true, !dbg !190
  br i1 %50, label %L67.L73_crit_edge, label %L72, !dbg !190

L67.L73_crit_edge:                                ; preds = %L67
  br label %L73, !dbg !189

L72:                                              ; preds = %L67
  br label %L20, !dbg !187

L73:                                              ; preds = %L67.L73_crit_edge, %L15.L73_crit_edge
  %value_phi26 = phi double [ %44, %L67.L73_crit_edge ], [ 0.000000e+00, %L15.L73_crit_edge ]
  ret double %value_phi26, !dbg !213

after_noret:                                      ; No predecessors!
  call void @llvm.trap(), !dbg !178
  unreachable, !dbg !178

after_noret28:                                    ; No predecessors!
  call void @llvm.trap(), !dbg !178
  unreachable, !dbg !178

guard_pass:                                       ; preds = %L6
  br label %guard_exit

guard_exit:                                       ; preds = %guard_pass, %L6
  %guard_res = phi i1 [ false, %L6 ], [ true, %guard_pass ]
  br i1 %guard_res, label %guard_pass29, label %guard_exit30

guard_pass29:                                     ; preds = %guard_exit
  %"particles::Array.size.unbox31" = load i64, ptr %"particles::Array.size", align 8, !tbaa !66, !alias.scope !68, !noalias !69
  br label %guard_exit30

guard_exit30:                                     ; preds = %guard_pass29, %guard_exit
  %guard_res32 = phi i64 [ undef, %guard_exit ], [ %"particles::Array.size.unbox31", %guard_pass29 ]
  br label %L8, !dbg !171
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_5667(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #10

; Function Attrs: norecurse nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) nocapture noundef nonnull readnone, ptr noundef nonnull readnone) #11

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p13.i64(ptr noalias nocapture writeonly, ptr addrspace(13) noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_path_length_5664(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #3 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61, !nonnull !0, !dereferenceable !70, !align !71
  %2 = call swiftcc double @julia_path_length_5663(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1)
  %"+Core.Float64#5665" = load ptr, ptr @"+Core.Float64#5665", align 8, !tbaa !24, !invariant.load !0, !alias.scope !58, !noalias !61, !nonnull !0, !dereferenceable !72, !align !73
  %Float64 = ptrtoint ptr %"+Core.Float64#5665" to i64
  %3 = inttoptr i64 %Float64 to ptr
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %4 = addrspacecast ptr %3 to ptr addrspace(10)
  %"box::Float64" = call noalias nonnull align 8 dereferenceable(8) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task, i64 8, ptr addrspace(10) %4) #12
  %5 = addrspacecast ptr addrspace(10) %"box::Float64" to ptr addrspace(11)
  store double %2, ptr addrspace(11) %5, align 8, !tbaa !141, !alias.scope !145, !noalias !146
  ret ptr addrspace(10) %"box::Float64"
}

attributes #0 = { noinline "frame-pointer"="all" "julia.fsig"="difference(Tuple{Float64, Float64, Float64}, Tuple{Float64, Float64, Float64})" "probe-stack"="inline-asm" }
attributes #1 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #4 = { nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #5 = { noinline "frame-pointer"="all" "julia.fsig"="distance(Main.Particle, Main.Particle)" "probe-stack"="inline-asm" }
attributes #6 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_complex_domainerror(Symbol, Float64)" "probe-stack"="inline-asm" }
attributes #7 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #8 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { "frame-pointer"="all" "julia.fsig"="path_length(Array{Main.Particle, 1})" "probe-stack"="inline-asm" }
attributes #10 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Main.Particle, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #11 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { nounwind willreturn allockind("alloc,uninitialized") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #13 = { noreturn }

!llvm.dbg.cu = !{!1, !3, !4}
!llvm.module.flags = !{!5, !6}

!0 = !{}
!1 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !2, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!2 = !DIFile(filename: "julia", directory: ".")
!3 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !2, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!4 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !2, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!5 = !{i32 2, !"Dwarf Version", i32 4}
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = distinct !DISubprogram(name: "difference", linkageName: "julia_difference_5722", scope: null, file: !8, line: 124, type: !9, scopeLine: 124, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1, retainedNodes: !15)
!8 = !DIFile(filename: "kernels.jl", directory: ".")
!9 = !DISubroutineType(types: !10)
!10 = !{!11, !14, !11, !11}
!11 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tuple", size: 192, align: 64, elements: !12, runtimeLang: DW_LANG_Julia, identifier: "140347942128816")
!12 = !{!13, !13, !13}
!13 = !DIBasicType(name: "Float64", size: 64, encoding: DW_ATE_unsigned)
!14 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "#difference", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347869814736")
!15 = !{!16, !17, !18}
!16 = !DILocalVariable(name: "#self#", arg: 2, scope: !7, file: !8, line: 124, type: !14)
!17 = !DILocalVariable(name: "a", arg: 3, scope: !7, file: !8, line: 124, type: !11)
!18 = !DILocalVariable(name: "b", arg: 4, scope: !7, file: !8, line: 124, type: !11)
!19 = !DILocation(line: 124, scope: !7)
!20 = !{!21, !21, i64 0}
!21 = !{!"jtbaa_gcframe", !22, i64 0}
!22 = !{!"jtbaa", !23, i64 0}
!23 = !{!"jtbaa"}
!24 = !{!25, !25, i64 0, i64 1}
!25 = !{!"jtbaa_const", !22, i64 0}
!26 = !DILocation(line: 98, scope: !27, inlinedAt: !30)
!27 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !28, file: !28, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!28 = !DIFile(filename: "number.jl", directory: ".")
!29 = !DISubroutineType(types: !0)
!30 = !DILocation(line: 650, scope: !31, inlinedAt: !33)
!31 = distinct !DISubprogram(name: "_broadcast_getindex;", linkageName: "_broadcast_getindex", scope: !32, file: !32, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!32 = !DIFile(filename: "broadcast.jl", directory: ".")
!33 = !DILocation(line: 695, scope: !34, inlinedAt: !35)
!34 = distinct !DISubprogram(name: "_getindex;", linkageName: "_getindex", scope: !32, file: !32, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!35 = !DILocation(line: 671, scope: !31, inlinedAt: !36)
!36 = !DILocation(line: 1124, scope: !37, inlinedAt: !38)
!37 = distinct !DISubprogram(name: "#copy##0;", linkageName: "#copy##0", scope: !32, file: !32, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!38 = !DILocation(line: 52, scope: !39, inlinedAt: !41)
!39 = distinct !DISubprogram(name: "ntuple;", linkageName: "ntuple", scope: !40, file: !40, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!40 = !DIFile(filename: "ntuple.jl", directory: ".")
!41 = !DILocation(line: 1124, scope: !42, inlinedAt: !43)
!42 = distinct !DISubprogram(name: "copy;", linkageName: "copy", scope: !32, file: !32, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!43 = !DILocation(line: 894, scope: !44, inlinedAt: !19)
!44 = distinct !DISubprogram(name: "materialize;", linkageName: "materialize", scope: !32, file: !32, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!45 = !DILocation(line: 33, scope: !46, inlinedAt: !30)
!46 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !47, file: !47, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!47 = !DIFile(filename: "tuple.jl", directory: ".")
!48 = !DILocation(line: 98, scope: !27, inlinedAt: !49)
!49 = !DILocation(line: 650, scope: !31, inlinedAt: !50)
!50 = !DILocation(line: 696, scope: !34, inlinedAt: !33)
!51 = !DILocation(line: 33, scope: !46, inlinedAt: !49)
!52 = !DILocation(line: 496, scope: !53, inlinedAt: !55)
!53 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !54, file: !54, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!54 = !DIFile(filename: "float.jl", directory: ".")
!55 = !DILocation(line: 699, scope: !56, inlinedAt: !57)
!56 = distinct !DISubprogram(name: "_broadcast_getindex_evalf;", linkageName: "_broadcast_getindex_evalf", scope: !32, file: !32, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!57 = !DILocation(line: 672, scope: !31, inlinedAt: !36)
!58 = !{!59}
!59 = !{!"jnoalias_const", !60}
!60 = !{!"jnoalias"}
!61 = !{!62, !63, !64, !65}
!62 = !{!"jnoalias_gcframe", !60}
!63 = !{!"jnoalias_stack", !60}
!64 = !{!"jnoalias_data", !60}
!65 = !{!"jnoalias_typemd", !60}
!66 = !{!67, !67, i64 0}
!67 = !{!"jtbaa_stack", !22, i64 0}
!68 = !{!63}
!69 = !{!62, !64, !65, !59}
!70 = !{i64 24}
!71 = !{i64 8}
!72 = !{i64 56}
!73 = !{i64 16}
!74 = !{!22, !22, i64 0}
!75 = !{!62, !64}
!76 = !{!63, !65, !59}
!77 = distinct !DISubprogram(name: "distance", linkageName: "julia_distance_5692", scope: null, file: !8, line: 125, type: !78, scopeLine: 125, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !83)
!78 = !DISubroutineType(types: !79)
!79 = !{!13, !80, !81, !81}
!80 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "#distance", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347869815504")
!81 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Particle", size: 448, align: 64, elements: !82, runtimeLang: DW_LANG_Julia, identifier: "140347870120080")
!82 = !{!11, !11, !13}
!83 = !{!84, !85, !86}
!84 = !DILocalVariable(name: "#self#", arg: 1, scope: !77, file: !8, line: 125, type: !80)
!85 = !DILocalVariable(name: "a", arg: 2, scope: !77, file: !8, line: 125, type: !81)
!86 = !DILocalVariable(name: "b", arg: 3, scope: !77, file: !8, line: 125, type: !81)
!87 = !DILocation(line: 125, scope: !77)
!88 = !DILocation(line: 60, scope: !89, inlinedAt: !91)
!89 = distinct !DISubprogram(name: "_foldl_impl;", linkageName: "_foldl_impl", scope: !90, file: !90, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!90 = !DIFile(filename: "reduce.jl", directory: ".")
!91 = !DILocation(line: 40, scope: !92, inlinedAt: !93)
!92 = distinct !DISubprogram(name: "foldl_impl;", linkageName: "foldl_impl", scope: !90, file: !90, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!93 = !DILocation(line: 36, scope: !94, inlinedAt: !95)
!94 = distinct !DISubprogram(name: "mapfoldl_impl;", linkageName: "mapfoldl_impl", scope: !90, file: !90, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!95 = !DILocation(line: 167, scope: !96, inlinedAt: !97)
!96 = distinct !DISubprogram(name: "#mapfoldl#270;", linkageName: "#mapfoldl#270", scope: !90, file: !90, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!97 = !DILocation(line: 167, scope: !98, inlinedAt: !99)
!98 = distinct !DISubprogram(name: "mapfoldl;", linkageName: "mapfoldl", scope: !90, file: !90, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!99 = !DILocation(line: 299, scope: !100, inlinedAt: !101)
!100 = distinct !DISubprogram(name: "#mapreduce#274;", linkageName: "#mapreduce#274", scope: !90, file: !90, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!101 = !DILocation(line: 299, scope: !102, inlinedAt: !103)
!102 = distinct !DISubprogram(name: "mapreduce;", linkageName: "mapreduce", scope: !90, file: !90, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!103 = !DILocation(line: 524, scope: !104, inlinedAt: !105)
!104 = distinct !DISubprogram(name: "#sum#277;", linkageName: "#sum#277", scope: !90, file: !90, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!105 = !DILocation(line: 524, scope: !106, inlinedAt: !87)
!106 = distinct !DISubprogram(name: "sum;", linkageName: "sum", scope: !90, file: !90, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!107 = !DILocation(line: 497, scope: !108, inlinedAt: !109)
!108 = distinct !DISubprogram(name: "*;", linkageName: "*", scope: !54, file: !54, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!109 = !DILocation(line: 189, scope: !110, inlinedAt: !111)
!110 = distinct !DISubprogram(name: "abs2;", linkageName: "abs2", scope: !28, file: !28, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!111 = !DILocation(line: 92, scope: !112, inlinedAt: !113)
!112 = distinct !DISubprogram(name: "MappingRF;", linkageName: "MappingRF", scope: !90, file: !90, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!113 = !DILocation(line: 599, scope: !114, inlinedAt: !88)
!114 = distinct !DISubprogram(name: "afoldl;", linkageName: "afoldl", scope: !115, file: !115, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!115 = !DIFile(filename: "operators.jl", directory: ".")
!116 = !{!62}
!117 = !{!63, !64, !65, !59}
!118 = !DILocation(line: 497, scope: !108, inlinedAt: !119)
!119 = !DILocation(line: 189, scope: !110, inlinedAt: !120)
!120 = !DILocation(line: 92, scope: !112, inlinedAt: !121)
!121 = !DILocation(line: 600, scope: !114, inlinedAt: !88)
!122 = !DILocation(line: 495, scope: !123, inlinedAt: !124)
!123 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !54, file: !54, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!124 = !DILocation(line: 19, scope: !125, inlinedAt: !126)
!125 = distinct !DISubprogram(name: "add_sum;", linkageName: "add_sum", scope: !90, file: !90, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!126 = !DILocation(line: 78, scope: !127, inlinedAt: !120)
!127 = distinct !DISubprogram(name: "BottomRF;", linkageName: "BottomRF", scope: !90, file: !90, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!128 = !DILocation(line: 497, scope: !108, inlinedAt: !129)
!129 = !DILocation(line: 189, scope: !110, inlinedAt: !130)
!130 = !DILocation(line: 92, scope: !112, inlinedAt: !131)
!131 = !DILocation(line: 601, scope: !114, inlinedAt: !88)
!132 = !DILocation(line: 495, scope: !123, inlinedAt: !133)
!133 = !DILocation(line: 19, scope: !125, inlinedAt: !134)
!134 = !DILocation(line: 78, scope: !127, inlinedAt: !130)
!135 = !DILocation(line: 623, scope: !136, inlinedAt: !137)
!136 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !54, file: !54, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!137 = !DILocation(line: 627, scope: !138, inlinedAt: !87)
!138 = distinct !DISubprogram(name: "sqrt;", linkageName: "sqrt", scope: !139, file: !139, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!139 = !DIFile(filename: "math.jl", directory: ".")
!140 = !DILocation(line: 628, scope: !138, inlinedAt: !87)
!141 = !{!142, !142, i64 0}
!142 = !{!"jtbaa_immut", !143, i64 0}
!143 = !{!"jtbaa_value", !144, i64 0}
!144 = !{!"jtbaa_data", !22, i64 0}
!145 = !{!64}
!146 = !{!62, !63, !65, !59}
!147 = distinct !DISubprogram(name: "path_length", linkageName: "julia_path_length_5663", scope: null, file: !8, line: 127, type: !148, scopeLine: 127, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !156)
!148 = !DISubroutineType(types: !149)
!149 = !{!13, !150, !151}
!150 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "#path_length", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347869816336")
!151 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !152)
!152 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !153, size: 64, align: 64)
!153 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !154, line: 71, align: 64, elements: !155)
!154 = !DIFile(filename: "julia.h", directory: "")
!155 = !{!152}
!156 = !{!157, !158}
!157 = !DILocalVariable(name: "#self#", arg: 1, scope: !147, file: !8, line: 127, type: !150)
!158 = !DILocalVariable(name: "particles", arg: 2, scope: !147, file: !8, line: 127, type: !151)
!159 = !DILocation(line: 127, scope: !147)
!160 = !DILocation(line: 11, scope: !161, inlinedAt: !163)
!161 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !162, file: !162, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!162 = !DIFile(filename: "essentials.jl", directory: ".")
!163 = !DILocation(line: 129, scope: !147)
!164 = !{!65, !63}
!165 = !{!62, !64, !59}
!166 = !DILocation(line: 520, scope: !167, inlinedAt: !169)
!167 = distinct !DISubprogram(name: "<=;", linkageName: "<=", scope: !168, file: !168, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!168 = !DIFile(filename: "int.jl", directory: ".")
!169 = !DILocation(line: 472, scope: !170, inlinedAt: !171)
!170 = distinct !DISubprogram(name: ">=;", linkageName: ">=", scope: !115, file: !115, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!171 = !DILocation(line: 426, scope: !172, inlinedAt: !174)
!172 = distinct !DISubprogram(name: "unitrange_last;", linkageName: "unitrange_last", scope: !173, file: !173, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!173 = !DIFile(filename: "range.jl", directory: ".")
!174 = !DILocation(line: 415, scope: !175, inlinedAt: !176)
!175 = distinct !DISubprogram(name: "UnitRange;", linkageName: "UnitRange", scope: !173, file: !173, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!176 = !DILocation(line: 5, scope: !177, inlinedAt: !163)
!177 = distinct !DISubprogram(name: "Colon;", linkageName: "Colon", scope: !173, file: !173, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!178 = !DILocation(line: 919, scope: !179, inlinedAt: !180)
!179 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !162, file: !162, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!180 = !DILocation(line: 130, scope: !147)
!181 = !DILocation(line: 83, scope: !182, inlinedAt: !183)
!182 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !168, file: !168, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!183 = !DILocation(line: 425, scope: !184, inlinedAt: !185)
!184 = distinct !DISubprogram(name: ">;", linkageName: ">", scope: !115, file: !115, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!185 = !DILocation(line: 688, scope: !186, inlinedAt: !187)
!186 = distinct !DISubprogram(name: "isempty;", linkageName: "isempty", scope: !173, file: !173, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!187 = !DILocation(line: 917, scope: !188, inlinedAt: !163)
!188 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !173, file: !173, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!189 = !DILocation(line: 921, scope: !188, inlinedAt: !190)
!190 = !DILocation(line: 131, scope: !147)
!191 = !DILocation(line: 86, scope: !192, inlinedAt: !180)
!192 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !168, file: !168, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!193 = !DILocation(line: 11, scope: !161, inlinedAt: !178)
!194 = !DILocation(line: 920, scope: !179, inlinedAt: !180)
!195 = !{!196, !196, i64 0}
!196 = !{!"jtbaa_arrayptr", !197, i64 0}
!197 = !{!"jtbaa_array", !22, i64 0}
!198 = !{!65}
!199 = !{!62, !63, !64, !59}
!200 = !{!201, !201, i64 0}
!201 = !{!"jtbaa_memorylen", !197, i64 0}
!202 = !{i64 0, i64 164703072086692425}
!203 = !{!64, !63}
!204 = !{!62, !65, !59}
!205 = !DILocation(line: 495, scope: !206, inlinedAt: !180)
!206 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !54, file: !54, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!207 = !DILocation(line: 637, scope: !208, inlinedAt: !189)
!208 = distinct !DISubprogram(name: "==;", linkageName: "==", scope: !209, file: !209, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!209 = !DIFile(filename: "promotion.jl", directory: ".")
!210 = !DILocation(line: 87, scope: !211, inlinedAt: !212)
!211 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !168, file: !168, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!212 = !DILocation(line: 922, scope: !188, inlinedAt: !190)
!213 = !DILocation(line: 132, scope: !147)
