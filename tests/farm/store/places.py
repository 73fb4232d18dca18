"""A back end of the store, which a test can inspect and damage behind the store's back."""

from contextlib import suppress

import redis
from obstore.store import LocalStore, S3Store

from irforge_farm.database.names import key
from tests.support import s3


class Place:
    def __init__(self, kind, folder, redis_url):
        self.kind, self.folder, self.redis_url = kind, folder, redis_url
        self.redis = redis.Redis.from_url(redis_url)
        self.url = self.bucket = None
        if kind == "folder":
            self.url = (folder / "store").as_uri()
            self.bucket = LocalStore(folder / "store/blobs-v1", mkdir=True)
        elif kind == "s3":
            self.url = f"s3://{s3.BUCKET}/{folder.name}"
            self.bucket = S3Store.from_url(f"{self.url}/blobs-v1")

    def in_bucket(self):
        listed = self.bucket.list().collect() if self.bucket else []
        return {entry["path"] for entry in listed} - {"probe"}

    def names(self):
        prefix = key("blob", "")
        in_redis = {name.decode().removeprefix(prefix) for name in self.redis.keys(prefix + "*")}
        return self.in_bucket() | in_redis

    def lose(self, name):
        if not self.redis.delete(key("blob", name)) and self.bucket:
            with suppress(FileNotFoundError):
                self.bucket.delete(name)

    def flip(self, name):
        self._change(name, lambda old: old[:-1] + bytes([old[-1] ^ 1]))

    def cut(self, name):
        self._change(name, lambda old: old[: len(old) // 2])

    def append_only_file(self):
        self.redis.ping()  # By its answer, Redis has written what came before.
        return b"".join(file.read_bytes() for file in self.folder.glob("redis/appendonlydir/*"))

    def _change(self, name, change):
        if piece := self.redis.hget(key("blob", name), 0):
            self.redis.hset(key("blob", name), 0, change(piece))
        else:
            self.bucket.put(name, change(bytes(self.bucket.get(name).bytes())))
