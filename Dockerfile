FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir -c /source/constraints.txt /source \
    && useradd --system memoledger \
    && install -d -o memoledger -m 700 /data
USER memoledger
ENV MEMOLEDGER_DATA_DIR=/data
VOLUME /data
EXPOSE 8420
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8420/readyz')"]
ENTRYPOINT ["memoledger"]
CMD ["serve", "--host", "0.0.0.0"]
