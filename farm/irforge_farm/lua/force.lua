-- A full Redis refuses most writes, but not those of a script that is flagged allow-oom.
return redis.call(unpack(ARGV))
