# Inktune's commands, for training on NVIDIA cards. From the checkout:
#   docker build --file packaging/Dockerfile --tag inktune .
FROM python:3.12-slim-bookworm

# Paddle's GPU build brings its own CUDA libraries. Drivers older than 550.54 need cu118.
ARG CUDA=cu126

RUN apt-get update \
    && apt-get install --yes --no-install-recommends libgl1 libglib2.0-0 libgomp1 \
    && rm -rf /var/lib/apt/lists/*

# One layer, so that Qt and Paddle's CPU build take no room in the image.
COPY . /source
RUN pip install --no-cache-dir /source \
    && version="$(python -c "from importlib.metadata import version; print(version('paddlepaddle'))")" \
    && pip uninstall --yes paddlepaddle pyqtgraph PySide6-Essentials shiboken6 \
    && pip install --no-cache-dir "paddlepaddle-gpu==$version" \
        --index-url "https://www.paddlepaddle.org.cn/packages/stable/$CUDA/"

# Any --user can write there, and need not have a name.
RUN mkdir --mode=1777 /cache /work
ENV HOME=/cache USER=inktune NVIDIA_DRIVER_CAPABILITIES=compute,utility
WORKDIR /work

# As on Ctrl+C, a training stops and keeps its best model.
STOPSIGNAL SIGINT
ENTRYPOINT ["inktune"]
CMD ["--help"]
