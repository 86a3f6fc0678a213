# The shobdojal command, for the `load` and `serve` services of docker-compose.yml.
FROM python:3.12-slim
COPY pyproject.toml requirements.lock README.md LICENSE /source/
COPY shobdojal /source/shobdojal
RUN pip install --no-cache-dir -c /source/requirements.lock '/source[service]'
ENTRYPOINT ["shobdojal"]
