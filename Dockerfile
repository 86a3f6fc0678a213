# The shobdojal command, for the `load` service of docker-compose.yml.
FROM python:3.12-slim
COPY pyproject.toml README.md LICENSE /source/
COPY shobdojal /source/shobdojal
RUN pip install --no-cache-dir /source
ENTRYPOINT ["shobdojal"]
