# For each function and level: Julia's outcome, the loaded code's, and the loaded code's on each
# thread while the others collect too.

function on_every_thread(@nospecialize(loaded), @nospecialize(arguments))
    found = fill("", Threads.nthreads())
    Threads.@threads :static for index in eachindex(found)
        found[index] = outcome(loaded, arguments())
    end
    return found
end

for (f, arguments) in CASES, level in 0:3
    loaded = IRForge.load(f, typeof(arguments()); level)
    report("$f O$level", outcomes(f, loaded, arguments)..., on_every_thread(loaded, arguments)...)
end
