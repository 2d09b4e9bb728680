# The checker's own packages are installed by the command in devcontainer.json.
FROM debian:12
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ca-certificates gdb git sudo \
    && useradd --create-home --shell /bin/bash student \
    && echo 'student ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/student
