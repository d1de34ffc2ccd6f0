FROM python:3.15-slim

COPY . /source
RUN pip install --no-cache-dir '/source[postgres]' \
    && useradd --system stoolpigeon \
    && install --directory --owner stoolpigeon --mode 700 /data

USER stoolpigeon
WORKDIR /data
VOLUME /data
ENTRYPOINT ["stoolpigeon"]
CMD ["run"]
