# Functions that need Julia's runtime. Each calls `collect!` where a lost object would show.

const FORCED = Threads.Atomic{Bool}(false)

"Collects the young objects, then reuses the cells that this freed."
@noinline function collect!()
    FORCED[] || return nothing
    GC.gc(false)
    Base.donotdelete(Base.invokelatest(litter))
    return nothing
end

litter() = [Node(-1, nothing) for _ in 1:2000]

mutable struct Node
    value::Int
    next::Union{Node,Nothing}
end

mutable struct Holder
    item::Any
end

"A holder that has survived enough collections to be old, which a young collection skips."
function old_holder()
    holder = Holder(nothing)
    while true
        # Julia may choose to sweep in full, and the collection after that skips nothing.
        sweeps = Base.gc_num().full_sweep
        foreach(_ -> GC.gc(false), 1:3)
        Base.gc_num().full_sweep == sweeps && return holder
    end
end

@noinline fresh(value) = Base.inferencebarrier(Node(value, nothing))::Node

# The next two ask a weak reference whether their object was freed, so they do not rely on a crash.

function only_on_the_stack(watcher, value)
    node = fresh(value)
    watcher.item = WeakRef(node)
    collect!()
    (watcher.item::WeakRef).value === nothing && return :freed
    return node.value
end

@noinline function store!(holder, value)
    node = fresh(value)
    holder.item = node
    return WeakRef(node)
end

function young_into_old(holder, value)
    weak = store!(holder, value)
    collect!()
    weak.value === nothing && return :freed
    return (holder.item::Node).value
end

function linked_list(count)
    head = nothing
    for i in 1:count
        head = Node(i * i, head)
        i == count ÷ 2 && collect!()
    end
    values = Int[]
    while head !== nothing
        push!(values, head.value)
        head = head.next
    end
    return values
end

function growing_array(count)
    rows = Vector{Int}[]
    for i in 1:count
        push!(rows, [i, 2i])
        i % 100 == 0 && collect!()
    end
    return rows
end

function word_lengths(words)
    lengths = Dict{String,Int}()
    for word in words
        lengths[word * "!"] = ncodeunits(word)
    end
    collect!()
    return lengths
end

function repeated_text(word, count)
    text = ""
    for _ in 1:count
        text = text * word * "é"
    end
    collect!()
    return text
end

abstract type Shape end
for sides in 3:8
    name = Symbol(:Polygon, sides)
    @eval struct $name <: Shape
        side::Float64
    end
    @eval perimeter(shape::$name) = $sides * shape.side
end

function perimeters(shapes)
    found = Any[]
    for shape in shapes
        push!(found, perimeter(shape))
    end
    collect!()
    return found
end

struct Refusal <: Exception
    node::Node
end

@noinline refuse_odd(value) = isodd(value) ? throw(Refusal(fresh(value))) : value

function catches(count)
    kept = fresh(0)
    for i in 1:count
        try
            kept.value += refuse_odd(i)
        catch error
            collect!()
            kept.value += 100 * (error::Refusal).node.value
        end
    end
    return kept.value
end

function cleans_up(value)
    log = Symbol[]
    try
        try
            push!(log, :body)
            refuse_odd(value)
        finally
            collect!()
            push!(log, :finally)
        end
    catch
        push!(log, :caught)
    end
    return log
end

function out_of_bounds(index)
    values = [1, 2, 3]
    collect!()
    return values[index]
end

function divides(a, b)
    try
        return a ÷ b
    catch error
        collect!()
        return error
    end
end

tree(depth) = depth == 0 ? Holder(1) : Holder((tree(depth - 1), tree(depth - 1)))
leaves(node) = node.item isa Int ? 1 : leaves(node.item[1]) + leaves(node.item[2])

function recursive(depth)
    root = tree(depth)
    collect!()
    return leaves(root)
end

function boxed_capture(count)
    total = 0.5
    add(x) = (total += x)
    for i in 1:count
        add(i)
    end
    collect!()
    return total
end

# Each entry makes fresh arguments.
const CASES = [
    only_on_the_stack => () -> (Holder(nothing), 7),
    young_into_old => () -> (old_holder(), 7),
    linked_list => () -> (50,),
    growing_array => () -> (200,),
    word_lengths => () -> (string.(1:40),),
    repeated_text => () -> ("ab", 20),
    perimeters => () -> (Shape[Polygon3(1), Polygon8(2), Polygon5(0.5), Polygon4(3)],),
    catches => () -> (4,),
    cleans_up => () -> (3,),
    out_of_bounds => () -> (4,),
    divides => () -> (1, 0),
    recursive => () -> (6,),
    boxed_capture => () -> (10,),
]

"What a call returns or throws, as text, since equal exceptions need not be `==`."
function outcome(@nospecialize(f), @nospecialize(arguments))
    try
        return "returns $(repr(f(arguments...)))"
    catch error
        return "throws $(repr(error))"
    end
end

"The outcomes of Julia's own code, and of `loaded` under forced collections."
function outcomes(@nospecialize(f), @nospecialize(loaded), @nospecialize(arguments))
    # The first call of `loaded` also has Julia compile its callers, which would collect at will.
    FORCED[] = false
    expected = outcome(f, arguments())
    outcome(loaded, arguments())
    FORCED[] = true
    return expected, outcome(loaded, arguments())
end

report(fields...) = (println(join(fields, '\t')); flush(stdout))
