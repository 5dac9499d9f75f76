# docker build -t memoledger . && docker run -p 127.0.0.1:8420:8420 -v memoledger:/data memoledger
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/memoledger \
    && /opt/memoledger/bin/pip install --no-cache-dir -c /source/constraints.txt '/source[meaning]'

# The image gets what was installed, and nothing else from the clone.
FROM python:3.11-slim
COPY --from=build /opt/memoledger /opt/memoledger
RUN useradd --system memoledger && install -d -o memoledger -m 700 /data
USER memoledger
ENV PATH=/opt/memoledger/bin:$PATH MEMOLEDGER_DATA_DIR=/data
VOLUME /data
EXPOSE 8420
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8420/readyz')"]
ENTRYPOINT ["memoledger"]
CMD ["serve", "--host", "0.0.0.0"]
