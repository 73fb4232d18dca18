# Kinds of function, refusals and redefinitions. Each line is a name and an outcome.

"Runs `code` statement by statement, as the REPL would, and reports the last one's outcome."
macro observe(name, code)
    return :(report($name, observed($(QuoteNode(Expr(:toplevel, code.args...))))))
end

function observed(code::Expr)
    try
        return invokelatest(repr, Core.eval(Main, code))
    catch error
        return replace(invokelatest(sprint, showerror, error), '\n' => ' ')
    end
end

using IRForge: load

@observe "closure" begin
    counter(total) = step -> (total[] += step)
    first_total, second_total = load(counter(Ref(10)), (Int,)), load(counter(Ref(20)), (Int,))
    (first_total(1), first_total(1), second_total(1))
end
@observe "callable struct" begin
    struct Line; slope::Float64; offset::Float64; end
    (line::Line)(x) = line.slope * x + line.offset
    load(Line(2, 1), (Float64,))(3.0)
end
@observe "constructor" begin
    load(Line, (Int, Int))(3, 4).offset
end
@observe "varargs" begin
    total(first, rest...) = first + sum(rest)
    load(total, (Int, Int, Float64, Int8))(1, 2, 0.5, Int8(4))
end
@observe "open varargs" begin
    tally(items...) = length(items)
    any_count = load(tally, Tuple{Vararg{Int}})
    (any_count(), any_count(1, 2, 3))
end
@observe "keywords" begin
    scaled(x; by=2) = x * by
    (load(scaled, (Int,))(5), load(x -> scaled(x; by=3), (Int,))(5))
end
@observe "passed keywords" begin
    load(scaled, (Int,))(5; by=3)
end
@observe "constant" begin
    answer() = 42
    load(answer, ())()
end
@observe "type argument" begin
    zeros_of(::Type{T}, count) where {T} = zeros(T, count)
    load(zeros_of, (Type{Int8}, Int))(Int8, 2)
end
@observe "unbound parameter" begin
    bound(::Union{Nothing,Vector{T}}) where {T} = @isdefined(T) ? T : :unbound
    load(bound, (Nothing,))(nothing)
end
@observe "ccall" begin
    measured(text, x) = (@ccall(strlen(text::Cstring)::Csize_t) % Int, @ccall "libopenlibm".cbrt(x::Cdouble)::Cdouble)
    load(measured, (String, Float64))("four", 27.0)
end
@observe "one request for a library" begin
    cube_root(x) = @ccall "libopenlibm".cbrt(x::Cdouble)::Cdouble
    allequal(IRForge.emit_module(cube_root, (Float64,); name="f", runtime=true).ir for _ in 1:2)
end
@observe "missing C function" begin
    absent() = @ccall irforge_has_no_such_function()::Cint
    load(absent, ())()
end
@observe "callbacks" begin
    up(a, b) = Cint(a - b)
    down(a, b) = Cint(b - a)
    qsort(items, order) = (@ccall qsort(items::Ptr{Int}, 3::Csize_t, 8::Csize_t, order::Ptr{Cvoid})::Cvoid; items)
    both() = (qsort([2, 3, 1], @cfunction(up, Cint, (Ref{Int}, Ref{Int}))),
              qsort([2, 3, 1], @cfunction(down, Cint, (Ref{Int}, Ref{Int}))))
    load(both, ())()
end
@observe "globals" begin
    untyped = 1
    global typed::Int = 10
    bump() = (global typed += 1; untyped + typed)
    bumped = load(bump, ())
    before = bumped()
    untyped = 0.5
    (before, bumped(), typed)
end
@observe "union" begin
    root(x) = x < 0 ? nothing : x == 0 ? 0 : sqrt(x)
    map(load(root, (Int,)), (-1, 0, 4))
end
@observe "abstract argument" begin
    doubled(x) = x + x
    map(load(doubled, (Real,)), (1, 0.25, 1 // 3))
end
@observe "stack overflow" begin
    endless(x) = endless(x + 1) * 3 + 1
    load(endless, (Int,))(0)
end
@observe "constant object" begin
    @eval held() = $([1, 2, 3])
    watch = WeakRef(held())
    still_held = load(held, ())
    GC.gc()
    (still_held(), still_held() === watch.value)
end
@observe "inferred" begin
    Base.return_types(load(doubled, (Float32,)), (Float32,))
end

twice = load(doubled, (Int,))
@observe "wrong type" begin twice(1.0) end
@observe "too few" begin twice() end
@observe "too many" begin twice(1, 2) end
@observe "wrong type argument" begin load(zeros_of, (Type{Int8}, Int))(Int16, 2) end
@observe "no method" begin load(doubled, (Int, Int)) end
@observe "several methods" begin
    sort_of(x::Real) = 1
    sort_of(x::Int) = 2
    load(sort_of, (Real,))
end
@observe "ambiguous" begin
    either(x::Int, y) = 1
    either(x, y::Int) = 2
    load(either, (Int, Int))
end
@observe "open parameter" begin
    element(::Vector{T}) where {T} = T
    load(element, (Vector,))([1])
end
@observe "builtin" begin load(getfield, (Line, Int)) end
@observe "level" begin load(doubled, (Int,); level=4) end
@observe "other Julia" begin
    IRForge.request_here("declare void @f()", replace(IRForge.runtime_pipeline(2), "$VERSION" => "1.12.99"), "object")
end
@observe "deserialized" begin
    import Serialization
    stored = IOBuffer()
    Serialization.serialize(stored, twice)
    Serialization.deserialize(seekstart(stored))(4)
end

const FACTOR = 2
@noinline inner(x::Number) = x * FACTOR
middle(x) = inner(x) + 1
outer(x::Number) = middle(x) + 100
changing = load(outer, (Int,))
code_of(loaded) = @atomic loaded.code

@observe "unrelated definition" begin
    earlier = code_of(changing)
    unrelated() = 0
    outer(x::String) = 0
    (changing(5), code_of(changing) === earlier)
end
@observe "constant rebound" begin
    const FACTOR = 3
    changing(5)
end
@observe "callee redefined" begin
    @noinline inner(x::Number) = x * FACTOR + 1000
    changing(5)
end
@observe "inlined callee redefined" begin
    middle(x) = inner(x) + 2
    changing(5)
end
@observe "more specific callee" begin
    inner(x::Int) = -x
    changing(5)
end
@observe "more specific entry" begin
    outer(x::Integer) = 7x
    changing(5)
end
@observe "entry deleted" begin
    Base.delete_method(which(outer, (Int,)))
    changing(5)
end
@observe "redefined by the caller" begin
    redefine_and_call() = (@eval(middle(x) = 0); changing(5))
    redefine_and_call()
end
@observe "redefined before threads call" begin
    middle(x) = 50
    on_every_thread(changing, () -> (5,)) |> unique
end
@observe "other result type" begin
    middle(x) = 0.5
    changing(5)
end
@observe "dynamic callee redefined" begin
    late(x) = 1
    dynamic(x) = Base.inferencebarrier(late)(x)
    dispatching = load(dynamic, (Int,))
    redefine_late() = (dispatching(0), (@eval(late(x) = 2); dispatching(0)))
    redefine_late()
end
@observe "folded constant redefined" begin
    part() = 1
    whole() = part() + 1
    folded = load(whole, ())
    part() = 5
    folded()
end
@observe "defined later" begin
    early(x) = try not_yet(x) catch; -1 end
    hopeful = load(early, (Int,))
    missed = hopeful(1)
    not_yet(x) = 8
    (missed, hopeful(1))
end
@observe "no service" begin
    doubled(x) = 3x
    withenv(() -> twice(1), "IRFORGE_URL" => ARGS[1])
end
@observe "service back" begin twice(1) end
